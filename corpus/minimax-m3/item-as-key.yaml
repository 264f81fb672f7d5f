title: An element called item is a key where the schema has an object
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: add_line
        parameters:
          type: object
          properties: {line: {type: object, properties: {item: {type: string}}}}
          required: [line]
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="add_line">]<]minimax[>[<line>]<]minimax[>[<item>tea]<]minimax[>[</item>]<]minimax[>[</line>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: add_line, arguments: {line: {item: tea}}}
  finish_reason: tool_calls
