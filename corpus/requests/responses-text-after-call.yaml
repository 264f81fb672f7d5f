title: Text between a call and its output arrives
level: contract
origin: constructed
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
    - {type: function_call, call_id: call00001, name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - {type: message, role: assistant, content: [{type: output_text, text: I have asked the almanac for it.}]}
    - {type: function_call_output, call_id: call00001, output: High water comes at dawn.}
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
