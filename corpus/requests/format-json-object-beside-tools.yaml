title: Tools arrive beside JSON mode
level: contract
origin: constructed
request:
  response_format: {type: json_object}
  messages:
    - {role: user, content: Say in JSON when we can sail.}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: '{"go": true}'
expect:
  content: '{"go": true}'
