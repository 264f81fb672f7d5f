title: A call block with nothing in it is dropped, and the answer after it is kept
dialect: deepseek-v3.2
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: |-
    <｜DSML｜function_calls>
    </｜DSML｜function_calls>
    Sow it in May.
expect:
  - content: Sow it in May.
    finish_reason: stop
  - content: |-
      <function_calls>
      </function_calls>
      Sow it in May.
    finish_reason: stop
    without_healing: true
