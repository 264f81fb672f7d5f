title: An earlier id of 85 characters is served or clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - id: call_Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7
          type: function
          function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - role: tool
      tool_call_id: call_Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7Tide7
      content: High water comes at dawn.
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
