title: A token limit inside a call's name gives no call and reports length
dialect: hermes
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
    <tool_call>
    {"name": "get_wea
  end: length
expect:
  - content: *text
    finish_reason: length
  - content: null
    finish_reason: length
