title: A token limit inside a value reports length
note: The finish reason is all that tells a client not to run the call with half a value.
dialect: ling3
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <tool_call>get_weather
    <arg_key>city</arg_key>
    <arg_value>Trond
  end: length
expect:
  - content: *text
    finish_reason: length
  - tool_calls:
      - {name: get_weather, arguments: {city: Trond}, partial: true}
    finish_reason: length
  - content: null
    finish_reason: length
  - content: |-
      get_weather
      <arg_key>city</arg_key>
      <arg_value>Trond
    finish_reason: length
