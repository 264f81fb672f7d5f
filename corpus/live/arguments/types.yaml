title: A string, a number and a boolean
request:
  messages:
    - role: user
      content: Book a table for 4 under the name Berg, outdoors.
  tools:
    - type: function
      function:
        name: book_table
        description: Books a table
        parameters:
          type: object
          properties:
            name: {type: string}
            guests: {type: integer}
            outdoors: {type: boolean}
          required: [name, guests, outdoors]
  tool_choice: required
  parallel_tool_calls: false
needs: [call]
hope:
  calls:
    - name: book_table
      arguments: {name: Berg, guests: 4, outdoors: true}
