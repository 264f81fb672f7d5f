title: A value keeps its tabs, blank lines and trailing spaces
note: >-
  These are Qwen's tags, where a newline before the closing tag is framing, so a parser may take that one
  off.
dialect: seed-oss
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "<seed:tool_call>\n<function=save_note>\n<parameter=text>\tif ready:\n\n\t\tgo()  \n</parameter>\n</function>\n</seed:tool_call>"
expect:
  - tool_calls:
      - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
    finish_reason: tool_calls
  - tool_calls:
      - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  "}}
    finish_reason: tool_calls
