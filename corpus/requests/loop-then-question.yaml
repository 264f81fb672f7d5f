title: A question after a finished tool loop extends the prompt
level: contract
origin: constructed
request:
  messages:
    - {role: system, content: Never round a depth upwards.}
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
      text: Leave at first light.
    expect:
      content: Leave at first light.
  - {user: "And how about the way home?", emission: {text: Noted.}, expect: {content: Noted.}}
