title: Two call items and then their two outputs stay paired
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/pull/21154"
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
    - {type: function_call, call_id: call00001, name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - {type: function_call, call_id: call00002, name: read_tide, arguments: '{"harbour": "Narvik"}'}
    - {type: function_call_output, call_id: call00002, output: The flood peaks after supper.}
    - {type: function_call_output, call_id: call00001, output: High water comes at dawn.}
    - {role: user, content: "Which of the two is sooner?"}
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
