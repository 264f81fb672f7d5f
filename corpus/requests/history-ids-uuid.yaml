title: An earlier id that is a UUID is served
level: contract
origin: reconstructed
source: "https://github.com/editor-code-assistant/eca/issues/233"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - id: "5b0e7c1a-93d4-4f68-a2b7-c81e06f5d93a"
          type: function
          function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - {role: tool, tool_call_id: "5b0e7c1a-93d4-4f68-a2b7-c81e06f5d93a", content: High water comes at dawn.}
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
