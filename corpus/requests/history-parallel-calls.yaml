title: Three earlier calls of one turn to the same tool arrive, each with its result
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/pull/21154"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - {id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}
        - {id: call00002, type: function, function: {name: read_tide, arguments: '{"harbour": "Narvik"}'}}
        - {id: call00003, type: function, function: {name: read_tide, arguments: '{"harbour": "Molde"}'}}
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
    - {role: tool, tool_call_id: call00002, content: The flood peaks after supper.}
    - {role: tool, tool_call_id: call00003, content: Slack lasts until midnight.}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
