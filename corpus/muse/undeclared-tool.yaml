title: A call to a tool that was not declared stays text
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
emission:
  text: &text |2-
     to=wipe_disk<|message|><atem:function_calls>
    <atem:invoke name="wipe_disk">
    <atem:parameter name="drive">C</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  - content: *text
    finish_reason: stop
  - content: |2-
       to=wipe_disk<atem:function_calls>
      <atem:invoke name="wipe_disk">
      <atem:parameter name="drive">C</atem:parameter>
      </atem:invoke>
      </atem:function_calls>
    finish_reason: stop
  - content: |-
      <atem:function_calls>
      <atem:invoke name="wipe_disk">
      <atem:parameter name="drive">C</atem:parameter>
      </atem:invoke>
      </atem:function_calls>
    finish_reason: stop
  - error: true
