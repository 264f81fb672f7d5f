title: Prose that only starts like the function tag is prose
dialect: qwen3-xml
level: contract
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/pull/26793
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: "Add #include <functional> to use std::bind."
expect:
  content: "Add #include <functional> to use std::bind."
  finish_reason: stop
