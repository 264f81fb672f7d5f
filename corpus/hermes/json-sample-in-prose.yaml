title: Sample JSON with no call tags is prose
dialect: hermes
level: contract
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/issues/18183
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    A job entry looks like this:
    ```json
    {"name": "nightly_backup", "arguments": {"keep": 7}}
    ```
expect:
  content: *text
  finish_reason: stop
