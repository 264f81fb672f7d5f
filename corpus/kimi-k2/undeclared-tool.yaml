title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: kimi-k2
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text '<|tool_calls_section_begin|><|tool_call_begin|>functions.wipe_disk:0<|tool_call_argument_begin|>{"drive": "C"}<|tool_call_end|><|tool_calls_section_end|>'
expect:
  - content: *text
    finish_reason: stop
  - content: 'functions.wipe_disk:0{"drive": "C"}'
    finish_reason: stop
  - error: true
