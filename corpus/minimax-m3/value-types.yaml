title: Each JSON type keeps its type
note: This family leaves a null out, so there is none here.
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: log_reading
        parameters:
          type: object
          properties:
            count: {type: integer}
            fresh: {type: boolean}
            label: {type: string}
            level: {type: number}
            tags: {type: array, items: {type: string}}
          required: [count, fresh, label, level, tags]
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="log_reading">]<]minimax[>[<count>0]<]minimax[>[</count>]<]minimax[>[<fresh>false]<]minimax[>[</fresh>]<]minimax[>[<label>roof]<]minimax[>[</label>]<]minimax[>[<level>-2.5]<]minimax[>[</level>]<]minimax[>[<tags>]<]minimax[>[<item>a]<]minimax[>[</item>]<]minimax[>[<item>b]<]minimax[>[</item>]<]minimax[>[</tags>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: log_reading, arguments: {count: 0, fresh: false, label: roof, level: -2.5, tags: [a, b]}}
  finish_reason: tool_calls
