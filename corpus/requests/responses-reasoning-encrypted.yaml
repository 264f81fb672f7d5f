title: Another server's encrypted reasoning is ignored or clearly refused
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/pull/57323"
api: responses
request:
  include: [reasoning.encrypted_content]
  input:
    - {role: user, content: "When can we sail?"}
    - {type: reasoning, id: rs_tide01, summary: [], encrypted_content: c2VhbGVkIGJ5IGFub3RoZXIgc2VydmVy}
    - {type: function_call, call_id: call00001, name: read_tide, arguments: '{"harbour": "Bergen"}'}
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
