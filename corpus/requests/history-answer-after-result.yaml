title: A call, its result, the answer and the next question arrive in order
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/pull/42776"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
    - {role: assistant, content: "Leave at first light, then."}
    - {role: user, content: "And how about the way home?"}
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
