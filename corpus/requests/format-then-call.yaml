title: A model may call a tool although a response format is set
note: The Agents SDK sends both for an agent with an output type. The format binds only the answer.
level: contract
origin: constructed
request:
  response_format:
    type: json_schema
    json_schema:
      name: verdict
      strict: true
      schema: {type: object, properties: {go: {type: boolean}}, required: [go], additionalProperties: false}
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
