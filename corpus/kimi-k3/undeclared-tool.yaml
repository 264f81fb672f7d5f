title: A call to a tool that was not declared stays text
note: A server may drop the tags that close the response and the message, or every special token.
dialect: kimi-k3
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text <|close|>response<|sep|><|open|>tools<|sep|><|open|>call tool="wipe_disk" index="1"<|sep|><|open|>argument key="drive" type="string"<|sep|>C<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
expect:
  - content: <|open|>tools<|sep|><|open|>call tool="wipe_disk" index="1"<|sep|><|open|>argument key="drive" type="string"<|sep|>C<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|>
    finish_reason: stop
  - content: <|open|>tools<|sep|><|open|>call tool="wipe_disk" index="1"<|sep|><|open|>argument key="drive" type="string"<|sep|>C<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|><|close|>message<|sep|>
    finish_reason: stop
  - content: *text
    finish_reason: stop
  - content: toolscall tool="wipe_disk" index="1"argument key="drive" type="string"Cargumentcalltools
    finish_reason: stop
  - content: responsetoolscall tool="wipe_disk" index="1"argument key="drive" type="string"Cargumentcalltoolsmessage
    finish_reason: stop
  - error: true
