title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: minicpm5
level: contract
origin: constructed
emission:
  text: &text <function name="get_weather"><param name="city">Oslo</param></function>
expect:
  - content: *text
    finish_reason: stop
  - content: ' name="get_weather"> name="city">Oslo'
    finish_reason: stop
