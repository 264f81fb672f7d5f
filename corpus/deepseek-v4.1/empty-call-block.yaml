title: A call block with nothing in it is dropped, and the answer after it is kept
dialect: deepseek-v4.1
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
    <｜DSML｜ calls>
    </｜DSML｜ calls>
    Sow it in May.
expect:
  - content: Sow it in May.
    finish_reason: stop
  - content: |-
      < calls>
      </ calls>
      Sow it in May.
    finish_reason: stop
    without_healing: true
