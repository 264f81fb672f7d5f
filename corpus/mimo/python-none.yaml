title: None in a nullable parameter is null, or is passed on as written
note: Some of the family's templates write earlier calls this way, and the model copies them.
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_limit
        parameters: {type: object, properties: {limit: {type: [integer, "null"]}}, required: [limit]}
emission:
  text: <tool_call><function=set_limit><parameter=limit>None</parameter></function></tool_call>
expect:
  - tool_calls:
      - {name: set_limit, arguments: {limit: null}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: set_limit, arguments: {limit: None}}
    finish_reason: tool_calls
