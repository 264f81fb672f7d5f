title: A raw body for an ordinary function stays text
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text <tool_call><function=get_weather>Oslo</function></tool_call>
expect:
  content: *text
  finish_reason: stop
