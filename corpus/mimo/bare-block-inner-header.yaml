title: A bare body with another block's header inside is no call
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <tool_call><function=run_js>forecast("Oslo");
    <tool_call><function=get_weather>Lima</function></tool_call>
expect:
  content: *text
  finish_reason: stop
