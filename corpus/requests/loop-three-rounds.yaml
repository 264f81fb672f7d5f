title: Three rounds of the target's own calls go back to it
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
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
next:
  - results: [High water comes at dawn.]
    emission:
      calls: [{id: call00002, type: function, function: {name: read_tide, arguments: '{"harbour": "Narvik"}'}}]
    expect:
      tool_calls: [{name: read_tide, arguments: {harbour: Narvik}}]
  - {results: [The flood peaks after supper.], emission: {text: Noted.}, expect: {content: Noted.}}
