title: Angle brackets, ampersands and entities in a value are not decoded
dialect: minicpm5
level: parse
origin: reconstructed
source: https://github.com/Blaizzy/mlx-vlm/pull/2190
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <function name="save_note"><param name="text"><![CDATA[<b>a &amp; b</b> && c < d]]></param></function>
expect:
  tool_calls:
    - {name: save_note, arguments: {text: <b>a &amp; b</b> && c < d}}
  finish_reason: tool_calls
