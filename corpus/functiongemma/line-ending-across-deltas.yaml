title: A value keeps a line ending whose two characters arrive apart
note: The pattern stopped at a newline, which gave a call with no name and no arguments.
dialect: functiongemma
level: parse
origin: reconstructed
source: https://github.com/ollama/ollama/pull/18322
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  chunks:
    - "<start_function_call>"
    - "call:save_note{text:"
    - "<escape>"
    - "Eggs\r"
    - "\nFlour"
    - "<escape>"
    - "}"
    - "<end_function_call>"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Eggs\r\nFlour"}}
  finish_reason: tool_calls
