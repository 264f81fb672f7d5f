title: Quotes, a backslash and characters of several bytes in a value
request:
  messages:
    - role: user
      content: 'Save this note exactly: "Tromsø" is in C:\trips 🌧'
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
  parallel_tool_calls: false
needs: [call]
hope:
  calls:
    - {name: save_note, arguments: {text: '"Tromsø" is in C:\trips'}}
