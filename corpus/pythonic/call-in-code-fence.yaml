title: A call quoted in a code fence is an example
note: Most parsers know nothing of Markdown, so a call passes too if the prose around it survives.
dialect: pythonic
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    A call looks like this:
    ```
    [get_weather(city="Oslo")]
    ```
    That is all.
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      A call looks like this:
      ```

      ```
      That is all.
    tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
