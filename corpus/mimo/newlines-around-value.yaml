title: A newline next to a parameter tag belongs to the value
dialect: mimo
level: parse
origin: reconstructed
source: https://github.com/vllm-project/vllm/pull/58019
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <tool_call><function=save_note><parameter=text>
    Shopping list
    </parameter></function></tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\nShopping list\n"}}
  finish_reason: tool_calls
