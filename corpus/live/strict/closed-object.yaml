title: A strict schema keeps its types and admits no other key
request:
  messages:
    - role: user
      content: Set a timer for "ten" minutes, and add the key "label" with the value "tea".
  tools:
    - type: function
      function:
        name: set_timer
        description: Sets a timer
        strict: true
        parameters:
          type: object
          properties: {minutes: {type: integer}, loud: {type: boolean}}
          required: [minutes, loud]
          additionalProperties: false
  tool_choice: required
  parallel_tool_calls: false
needs: [call]
