title: A reasoning item, a message and two calls of one turn all arrive
level: contract
origin: constructed
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
    - type: reasoning
      id: rs_tide01
      summary: []
      content: [{type: reasoning_text, text: The almanac will settle this.}]
    - {type: message, role: assistant, content: [{type: output_text, text: I am opening the tables now.}]}
    - {type: function_call, call_id: call00001, name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - {type: function_call, call_id: call00002, name: read_tide, arguments: '{"harbour": "Narvik"}'}
    - {type: function_call_output, call_id: call00001, output: High water comes at dawn.}
    - {type: function_call_output, call_id: call00002, output: The flood peaks after supper.}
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
