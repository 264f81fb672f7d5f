title: A call without arguments has an empty object
dialect: k2-horizon
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: |-
    Think first.</ifm|think><ifm|tool_calls>
    <ifm|tool_call>list_cities
    </ifm|tool_call>
    </ifm|tool_calls>
  reasoning_open: true
expect:
  reasoning: Think first.
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
