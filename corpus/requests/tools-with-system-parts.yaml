title: Tools arrive beside a system prompt in parts
level: contract
origin: constructed
request:
  messages:
    - role: system
      content:
        - {type: text, text: Never round a depth upwards.}
        - {type: text, text: Give all times in the zone of the port.}
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
