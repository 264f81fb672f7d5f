title: Items and fields that are null are served
note: OpenAI's Python client gives such nulls when an item is dumped.
level: contract
origin: constructed
api: responses
request:
  instructions: null
  reasoning: null
  previous_response_id: null
  max_output_tokens: null
  input:
    - {role: user, content: "When can we sail?"}
    - {type: function_call, call_id: call00001, name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - {type: function_call_output, call_id: call00001, output: High water comes at dawn., id: null, status: null}
  tools:
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      strict: false
emission:
  text: Noted.
expect:
  content: Noted.
