title: A system message and a developer message both arrive
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/pull/39282"
request:
  messages:
    - {role: system, content: Never round a depth upwards.}
    - {role: developer, content: Give all times in the zone of the port.}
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
