title: A whole call that lacks only its closing tag is recovered at a normal end
note: Left as text, it may lose its special tokens.
dialect: seed-oss
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <seed:tool_call>
    <function=get_weather>
    <parameter=city>Oslo</parameter>
    </function>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
  - content: |-

      <function=get_weather>
      <parameter=city>Oslo</parameter>
      </function>
    finish_reason: stop
