title: The schema makes a number and a boolean of tagged text
dialect: qwen3-xml
level: parse
origin: reconstructed
source: https://github.com/scouzi1966/maclocal-api/issues/38
request:
  tools:
    - type: function
      function:
        name: set_alarm
        parameters:
          type: object
          properties: {minutes: {type: number}, repeat: {type: boolean}}
          required: [minutes, repeat]
emission:
  text: |-
    <tool_call>
    <function=set_alarm>
    <parameter=minutes>
    45
    </parameter>
    <parameter=repeat>
    true
    </parameter>
    </function>
    </tool_call>
expect:
  tool_calls:
    - {name: set_alarm, arguments: {minutes: 45, repeat: true}}
  finish_reason: tool_calls
