title: A token limit inside a call's name gives no call and reports length
dialect: gemma4
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: <|tool_call>call:get_wea
  end: length
expect:
  - content: <|tool_call>call:get_wea
    finish_reason: length
  - content: null
    finish_reason: length
