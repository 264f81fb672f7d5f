title: Each JSON type keeps its type
dialect: deepseek-v4.1
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: log_reading
        parameters:
          type: object
          properties:
            count: {type: integer}
            fresh: {type: boolean}
            label: {type: string}
            level: {type: number}
            owner: {type: "null"}
            tags: {type: array, items: {type: string}}
          required: [count, fresh, label, level, owner, tags]
emission:
  text: |-


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="log_reading">
    <｜DSML｜ parameter name="count" string="false">0</｜DSML｜ parameter>
    <｜DSML｜ parameter name="fresh" string="false">false</｜DSML｜ parameter>
    <｜DSML｜ parameter name="label" string="true">roof</｜DSML｜ parameter>
    <｜DSML｜ parameter name="level" string="false">-2.5</｜DSML｜ parameter>
    <｜DSML｜ parameter name="owner" string="false">null</｜DSML｜ parameter>
    <｜DSML｜ parameter name="tags" string="false">["a", "b"]</｜DSML｜ parameter>
    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - name: log_reading
      arguments: {count: 0, fresh: false, label: roof, level: -2.5, owner: null, tags: [a, b]}
  finish_reason: tool_calls
