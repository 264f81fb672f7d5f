title: With no tools declared, markup gives no call and is not lost
note: A server may keep the whole message as text, drop its special tokens, or keep only its body.
dialect: muse
level: contract
origin: constructed
emission:
  text: &text |2-
     to=get_weather<|message|><atem:function_calls>
    <atem:invoke name="get_weather">
    <atem:parameter name="city">Oslo</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  - content: *text
    finish_reason: stop
  - content: |2-
       to=get_weather<atem:function_calls>
      <atem:invoke name="get_weather">
      <atem:parameter name="city">Oslo</atem:parameter>
      </atem:invoke>
      </atem:function_calls>
    finish_reason: stop
  - content: |-
      <atem:function_calls>
      <atem:invoke name="get_weather">
      <atem:parameter name="city">Oslo</atem:parameter>
      </atem:invoke>
      </atem:function_calls>
    finish_reason: stop
