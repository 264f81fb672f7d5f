title: A code fence that has closed hides no later call
dialect: gemma4
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    I ran this:
    ```sh
    date -u
    ```
    <|tool_call>call:get_weather{city:<|"|>Oslo<|"|>}<tool_call|>
expect:
  content: |-
    I ran this:
    ```sh
    date -u
    ```
  tool_calls:
    - {name: get_weather, arguments: {city: Oslo}}
  finish_reason: tool_calls
