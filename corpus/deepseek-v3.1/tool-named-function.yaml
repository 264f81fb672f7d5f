title: A tool may be called function, which the older format wrote before every name
dialect: deepseek-v3.1
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: function
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>{"city": "Oslo"}<｜tool▁call▁end｜><｜tool▁calls▁end｜>'
expect:
  tool_calls:
    - {name: function, arguments: {city: Oslo}}
  finish_reason: tool_calls
