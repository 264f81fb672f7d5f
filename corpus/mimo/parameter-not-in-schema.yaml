title: A parameter that the schema lacks is kept
note: With no schema to say, either type is a fair guess.
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <tool_call><function=get_weather><parameter=city>Oslo</parameter><parameter=days>2</parameter></function></tool_call>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo, days: "2"}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo, days: 2}}
    finish_reason: tool_calls
