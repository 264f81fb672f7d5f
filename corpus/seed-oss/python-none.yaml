title: None in a nullable parameter is null, or is passed on as written
note: The template writes earlier calls this way.
dialect: seed-oss
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_limit
        parameters: {type: object, properties: {limit: {type: [integer, "null"]}}, required: [limit]}
emission:
  text: |-
    <seed:tool_call>
    <function=set_limit>
    <parameter=limit>None</parameter>
    </function>
    </seed:tool_call>
expect:
  - tool_calls:
      - {name: set_limit, arguments: {limit: null}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: set_limit, arguments: {limit: None}}
    finish_reason: tool_calls
