title: A tool with a name of 64 characters can be called
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: mcp__harbour_office__read_the_next_high_water_from_the_almanac_x
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  calls:
    - id: call00001
      type: function
      function:
        name: mcp__harbour_office__read_the_next_high_water_from_the_almanac_x
        arguments: '{"harbour": "Bergen"}'
expect:
  tool_calls:
    - {name: mcp__harbour_office__read_the_next_high_water_from_the_almanac_x, arguments: {harbour: Bergen}}
