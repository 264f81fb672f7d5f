title: A long value of many lines
request:
  messages:
    - role: user
      content: Write a Python module of about 40 lines with a Stack class, docstrings included. Save it as stack.py.
  tools:
    - type: function
      function:
        name: write_file
        description: Writes a file
        parameters:
          type: object
          properties: {path: {type: string}, text: {type: string}}
          required: [path, text]
  tool_choice: required
  parallel_tool_calls: false
needs: [call]
hope:
  calls:
    - name: write_file
      arguments: {path: stack.py, text: class Stack}
