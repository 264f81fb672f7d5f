title: An enum with no type gives the member that was written
dialect: seed-oss
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_fan
        parameters:
          type: object
          properties: {mode: {enum: ["1", "2"]}, speed: {enum: [1, 2]}}
          required: [mode, speed]
emission:
  text: |-
    <seed:tool_call>
    <function=set_fan>
    <parameter=mode>1</parameter>
    <parameter=speed>2</parameter>
    </function>
    </seed:tool_call>
expect:
  tool_calls:
    - {name: set_fan, arguments: {mode: "1", speed: 2}}
  finish_reason: tool_calls
