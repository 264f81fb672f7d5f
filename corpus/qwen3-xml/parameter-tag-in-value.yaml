title: A parameter's closing tag in the middle of a line is data
note: The dialect has no escapes. Only the framing newlines tell this tag from the real one.
dialect: qwen3-xml
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: &text |-
    <tool_call>
    <function=save_note>
    <parameter=text>
    A value ends at </parameter> on a line of its own.
    </parameter>
    </function>
    </tool_call>
expect:
  - tool_calls:
      - {name: save_note, arguments: {text: "A value ends at </parameter> on a line of its own."}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
