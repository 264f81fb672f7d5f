title: The parts of a user message arrive in order
note: Cline sends its task and its surroundings in this way.
level: contract
origin: constructed
request:
  messages:
    - role: user
      content:
        - {type: text, text: "<task>Plan the passage north.</task>"}
        - {type: text, text: The boat draws two metres.}
        - {type: text, text: "<environment>Open chart: Sognefjord</environment>"}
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
