title: A closing tag inside a string value is data
dialect: hunyuan-v3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: |-
    <tool_calls:opensource>
    <tool_call:opensource>save_note<tool_sep:opensource>
    <arg_key:opensource>text</arg_key:opensource>
    <arg_value:opensource>A block ends at </tool_call:opensource> and no sooner.</arg_value:opensource>
    </tool_call:opensource>
    </tool_calls:opensource>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: A block ends at </tool_call:opensource> and no sooner.}}
  finish_reason: tool_calls
