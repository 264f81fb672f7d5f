title: An element may hold another of the same name
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_filter
        parameters:
          type: object
          properties: {rule: {type: object, properties: {rule: {type: string}}}}
          required: [rule]
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="set_filter">]<]minimax[>[<rule>]<]minimax[>[<rule>any]<]minimax[>[</rule>]<]minimax[>[</rule>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: set_filter, arguments: {rule: {rule: any}}}
  finish_reason: tool_calls
