title: previous_response_id brings back the call that an output answers
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/issues/43244"
api: responses
request:
  store: true
  input:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      strict: false
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
next:
  - {results: [High water comes at dawn.], stored: true, emission: {text: Noted.}, expect: {content: Noted.}}
