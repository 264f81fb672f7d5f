title: JSON inside a string parameter stays a string
dialect: qwen3-xml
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
    <tool_call>
    <function=save_note>
    <parameter=text>
    {"name": "other", "arguments": {"on": [true]}}
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: '{"name": "other", "arguments": {"on": [true]}}'}}
  finish_reason: tool_calls
