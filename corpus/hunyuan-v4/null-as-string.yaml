title: The word null in a string parameter stays a string
dialect: hunyuan-v4
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <tool_calls:opensource><tool_call:opensource>save_note<arg_key:opensource>text</arg_key:opensource><arg_value:opensource>null</arg_value:opensource></tool_call:opensource></tool_calls:opensource>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "null"}}
  finish_reason: tool_calls
