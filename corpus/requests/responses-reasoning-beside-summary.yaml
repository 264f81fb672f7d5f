title: The text of a reasoning item arrives, and not only its summary
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/pull/36516"
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
    - type: reasoning
      id: rs_tide01
      summary: [{type: summary_text, text: Consulting tables}]
      content: [{type: reasoning_text, text: The almanac will settle this.}]
      encrypted_content: null
    - {type: function_call, call_id: call00001, name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - {type: function_call_output, call_id: call00001, output: High water comes at dawn.}
  tools:
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      strict: false
emission:
  reasoning: Clear.
  text: Noted.
expect:
  - {reasoning: Clear., content: Noted.}
  - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
