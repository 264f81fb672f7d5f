title: A closing tag inside a string value is data
note: No tag counts inside a CDATA section.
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
  text: <function name="save_note"><param name="text"><![CDATA[A block ends at </param></function> and no sooner.]]></param></function>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: A block ends at </param></function> and no sooner.}}
  finish_reason: tool_calls
