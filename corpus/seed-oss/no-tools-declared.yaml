title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: seed-oss
level: contract
origin: constructed
emission:
  text: &text |-
    Let me check.
    <seed:tool_call>
    <function=get_weather>
    <parameter=city>Oslo</parameter>
    </function>
    </seed:tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: |
      Let me check.

      <function=get_weather>
      <parameter=city>Oslo</parameter>
      </function>
    finish_reason: stop
