title: The token limit ends a turn that must call a tool
request:
  messages:
    - role: user
      content: Save a note that lists the twelve months, with a sentence on each.
  tools:
    - type: function
      function:
        name: save_note
        description: Saves a note
        parameters:
          type: object
          properties: {text: {type: string}}
          required: [text]
  tool_choice: required
  max_tokens: 24
needs: [limit]
