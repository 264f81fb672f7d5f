title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: hunyuan-v3
level: contract
origin: constructed
emission:
  text: &text |-
    <tool_calls:opensource>
    <tool_call:opensource>get_weather<tool_sep:opensource>
    <arg_key:opensource>city</arg_key:opensource>
    <arg_value:opensource>Oslo</arg_value:opensource>
    </tool_call:opensource>
    </tool_calls:opensource>
expect:
  - content: *text
    finish_reason: stop
  - content: |+
      
      get_weather
      city
      Oslo

    finish_reason: stop
