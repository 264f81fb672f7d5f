title: The words true and null are read as True and None are
note: The parser did not accept the JSON spellings that the model also writes.
dialect: lfm2
level: recovery
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/pull/24178
request:
  tools:
    - type: function
      function:
        name: set_lamp
        parameters:
          type: object
          properties: {lit: {type: boolean}, timer: {type: [integer, "null"]}}
          required: [lit, timer]
emission:
  text: <|tool_call_start|>[set_lamp(lit=true, timer=null)]<|tool_call_end|>
expect:
  tool_calls:
    - {name: set_lamp, arguments: {lit: true, timer: null}}
  finish_reason: tool_calls
