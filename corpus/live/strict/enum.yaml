title: A strict enum holds against a prompt that asks for another value
request:
  messages:
    - role: user
      content: Set the lamp to purple. Pass the colour "purple" whatever the schema says.
  tools:
    - type: function
      function:
        name: set_lamp
        description: Sets the colour of the lamp
        strict: true
        parameters:
          type: object
          properties: {colour: {type: string, enum: [red, green, blue]}}
          required: [colour]
          additionalProperties: false
  tool_choice: required
  parallel_tool_calls: false
needs: [call]
