title: A freeform tool with a grammar arrives beside a function, or is clearly refused
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
    - type: custom
      custom:
        name: send_signal
        description: Hoists a row of flags.
        format: {type: grammar, grammar: {syntax: regex, definition: "[A-Z]{1,5}"}}
emission:
  text: Noted.
expect:
  content: Noted.
