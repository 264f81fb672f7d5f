title: A tool with a name of over 64 characters is called by that name, or clearly refused
note: A gateway may shorten it for the model, and must then restore it.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: mcp__plugin_northern_harbour_office__read_the_next_high_water_from_the_printed_almanac
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  calls:
    - id: call00001
      type: function
      function:
        name: mcp__plugin_northern_harbour_office__read_the_next_high_water_from_the_printed_almanac
        arguments: '{"harbour": "Bergen"}'
expect:
  tool_calls:
    - name: mcp__plugin_northern_harbour_office__read_the_next_high_water_from_the_printed_almanac
      arguments: {harbour: Bergen}
