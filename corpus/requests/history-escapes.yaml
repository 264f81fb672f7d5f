title: Quotes, backslashes and line breaks in an earlier call are encoded once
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
          function: {name: save_note, arguments: '{"body": "She said \"cast off\"\nfrom C:\\boats\\new\tat once"}'}
    - {role: tool, tool_call_id: call00001, content: The memo is stored.}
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
