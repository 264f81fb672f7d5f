title: With no tools declared, markup gives no call and is not lost
note: A server may drop the tags that close the response and the message, or every special token.
dialect: kimi-k3
level: contract
origin: constructed
emission:
  text: &text Let me check.<|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="get_weather" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
expect:
  - content: Let me check.<|open|>tools<|sep|><|open|>call tool="get_weather" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|>
    finish_reason: stop
  - content: Let me check.<|open|>tools<|sep|><|open|>call tool="get_weather" index="1"<|sep|><|open|>argument key="city" type="string"<|sep|>Oslo<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
    finish_reason: stop
  - content: *text
    finish_reason: stop
  - content: Let me check.toolscall tool="get_weather" index="1"argument key="city" type="string"Osloargumentcalltools
    finish_reason: stop
  - content: Let me check.responsetoolscall tool="get_weather" index="1"argument key="city" type="string"Osloargumentcalltoolsmessage
    finish_reason: stop
