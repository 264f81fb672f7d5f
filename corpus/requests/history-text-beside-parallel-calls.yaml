title: Text beside two earlier calls arrives once
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/pull/42776"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: I will compare both harbours first.
      tool_calls:
        - {id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}
        - {id: call00002, type: function, function: {name: read_tide, arguments: '{"harbour": "Narvik"}'}}
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
    - {role: tool, tool_call_id: call00002, content: The flood peaks after supper.}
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
