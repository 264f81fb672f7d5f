title: A custom tool with a grammar arrives, or is clearly refused
level: contract
origin: reconstructed
source: "https://github.com/unslothai/unsloth/pull/9121"
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      strict: false
    - type: custom
      name: amend_log
      description: Applies a patch to the logbook.
      format: {type: grammar, syntax: lark, definition: 'start: "BEGIN" /(.|\n)+/ "END"'}
emission:
  text: Noted.
expect:
  content: Noted.
