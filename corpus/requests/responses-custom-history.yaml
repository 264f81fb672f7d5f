title: An earlier custom call and its output arrive, or are clearly refused
level: contract
origin: reconstructed
source: "https://github.com/unslothai/unsloth/pull/9121"
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
    - type: custom_tool_call
      call_id: call00001
      name: amend_log
      input: "BEGIN\n-wind \"fresh\"\n+wind \"strong\"\nEND"
      status: completed
    - {type: custom_tool_call_output, call_id: call00001, output: One line was changed.}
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
