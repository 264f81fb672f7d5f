title: Tools and a response format both reach the model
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
    - role: assistant
      content: null
      tool_calls:
        - {id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}
    - {role: tool, tool_call_id: call00001, content: High water comes at dawn.}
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
  text: '{"go": true}'
expect:
  content: '{"go": true}'
