title: With no tools declared, markup gives no call and is not lost
dialect: qwen3-xml
level: contract
origin: constructed
emission:
  text: &text |-
    Let me check.
    <tool_call>
    <function=get_weather>
    <parameter=city>
    Oslo
    </parameter>
    </function>
    </tool_call>
expect:
  content: *text
  finish_reason: stop
