title: Commentary and a final answer both arrive
level: contract
origin: constructed
api: responses
request:
  input:
    - {type: message, role: user, content: [{type: input_text, text: "When can we sail?"}]}
    - type: message
      role: assistant
      content: [{type: output_text, text: I am opening the tables now.}]
      phase: commentary
    - {type: function_call, call_id: call00001, name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - {type: function_call_output, call_id: call00001, output: High water comes at dawn.}
    - type: message
      role: assistant
      content: [{type: output_text, text: "Leave at first light, then."}]
      phase: final_answer
    - {role: user, content: "And how about the way home?"}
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
