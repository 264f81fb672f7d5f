title: All three text parts of a result arrive
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/pull/25593"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
    - role: tool
      tool_call_id: call00001
      content:
        - {type: text, text: High water comes at dawn.}
        - {type: text, text: The range is wider than usual.}
        - {type: text, text: A surge warning is in force.}
    - {role: assistant, content: I have the reading now.}
    - {role: user, content: "What does that mean for us?"}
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
