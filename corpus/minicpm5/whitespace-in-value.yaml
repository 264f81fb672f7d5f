title: A value keeps its tabs, blank lines and final newline
dialect: minicpm5
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "<function name=\"save_note\"><param name=\"text\"><![CDATA[\tif ready:\n\n\t\tgo()  \n]]></param></function>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "\tif ready:\n\n\t\tgo()  \n"}}
  finish_reason: tool_calls
