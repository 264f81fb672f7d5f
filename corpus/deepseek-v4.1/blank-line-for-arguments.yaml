title: An invoke that holds only a blank line has an empty object
dialect: deepseek-v4.1
level: parse
origin: constructed
request:
  tools:
    - {type: function, function: {name: list_cities, parameters: {type: object, properties: {}}}}
emission:
  text: |-


    <｜DSML｜ calls>
    <｜DSML｜ invoke name="list_cities">

    </｜DSML｜ invoke>
    </｜DSML｜ calls>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
