title: Two identical calls stay two calls
dialect: muse
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: roll_die
        parameters: {type: object, properties: {sides: {type: integer}}, required: [sides]}
  parallel_tool_calls: true
emission:
  text: |2-
     to=roll_die<|message|><atem:function_calls>
    <atem:invoke name="roll_die">
    <atem:parameter name="sides">6</atem:parameter>
    </atem:invoke>
    </atem:function_calls><|eom|><|start|>assistant to=roll_die<|message|><atem:function_calls>
    <atem:invoke name="roll_die">
    <atem:parameter name="sides">6</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - {name: roll_die, arguments: {sides: 6}}
    - {name: roll_die, arguments: {sides: 6}}
  finish_reason: tool_calls
