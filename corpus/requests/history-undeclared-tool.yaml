title: An earlier call to a tool that is no longer declared arrives
note: Agents swap their tools on a handoff.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - {id: call00001, type: function, function: {name: hand_over, arguments: '{"crew_member": "navigator"}'}}
    - {role: tool, tool_call_id: call00001, content: The navigator has the watch now.}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
