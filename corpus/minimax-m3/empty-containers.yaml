title: The schema makes an array or an object of an empty element
dialect: minimax-m3
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: tag_photo
        parameters:
          type: object
          properties: {notes: {type: object}, tags: {type: array, items: {type: string}}}
          required: [notes, tags]
emission:
  text: |-
    ]<]minimax[>[<tool_call>
    ]<]minimax[>[<invoke name="tag_photo">]<]minimax[>[<notes>]<]minimax[>[</notes>]<]minimax[>[<tags>]<]minimax[>[</tags>]<]minimax[>[</invoke>
    ]<]minimax[>[</tool_call>
expect:
  tool_calls:
    - {name: tag_photo, arguments: {notes: {}, tags: []}}
  finish_reason: tool_calls
