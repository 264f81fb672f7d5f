title: A call that the target returned, and its result, extend the next prompt
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: You are the navigator.}
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters:
          type: object
          properties: {harbour: {type: string, description: Name of the place on the chart.}}
          required: [harbour]
emission:
  calls:
    - {id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}
expect:
  tool_calls:
    - {name: read_tide, arguments: {harbour: Bergen}}
next:
  - {results: [High water comes at dawn.], emission: {text: Noted.}, expect: {content: Noted.}}
