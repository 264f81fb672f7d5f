title: Under tool_choice none, markup gives no call
note: A server may keep the whole message as text, drop its special tokens, or keep only its body.
dialect: muse
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
  tool_choice: none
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
  - content: null
    finish_reason: stop
