title: Only one newline on each side of a value is framing
dialect: qwen3-xml
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/48753
request:
  tools:
    - type: function
      function:
        name: replace_text
        parameters: {type: object, properties: {old: {type: string}}, required: [old]}
emission:
  text: |-
    <tool_call>
    <function=replace_text>
    <parameter=old>
        total += price
        count += 1

    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: replace_text, arguments: {old: "    total += price\n    count += 1\n"}}
  finish_reason: tool_calls
