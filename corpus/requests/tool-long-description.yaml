title: A description of 12 KB arrives whole
note: Coding agents put pages of instructions there.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: {$repeat: 300, text: "- Usage note {n}: mind the local datum.\n"}
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
