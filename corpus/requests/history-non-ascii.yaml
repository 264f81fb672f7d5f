title: Non-ASCII text in an earlier call arrives as characters
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: Keep this for me.}
    - role: assistant
      content: null
      tool_calls:
        - id: call00001
          type: function
          function: {name: save_note, arguments: '{"body": "Tromsø, 東京 and Київ 🌊"}'}
    - {role: tool, tool_call_id: call00001, content: "Gemt på hylden: 棚の上"}
  tools:
    - type: function
      function:
        name: save_note
        description: Stores a memo for later.
        parameters:
          type: object
          properties: {body: {type: string, description: What the memo says.}}
          required: [body]
emission:
  text: Noted.
expect:
  content: Noted.
