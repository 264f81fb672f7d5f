title: An output that is a list of text parts arrives
level: contract
origin: reconstructed
source: "https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/2248"
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
    - {type: function_call, call_id: call00001, name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - type: function_call_output
      call_id: call00001
      output:
        - {type: input_text, text: High water comes at dawn.}
        - {type: input_text, text: The range is wider than usual.}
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
