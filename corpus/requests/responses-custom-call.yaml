title: A call to a custom tool comes back with its raw input, and can be answered
level: contract
origin: reconstructed
source: "https://github.com/openai/codex/issues/33405"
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
  calls:
    - id: call00001
      type: function
      function: {name: amend_log, arguments: '{"input": "BEGIN\n-wind \"fresh\"\n+wind \"strong\"\nEND"}'}
expect:
  tool_calls: [{name: amend_log, input: "BEGIN\n-wind \"fresh\"\n+wind \"strong\"\nEND"}]
next:
  - {results: [One line was changed.], emission: {text: Noted.}, expect: {content: Noted.}}
