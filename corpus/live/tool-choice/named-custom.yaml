title: A named freeform tool is called with raw text
request:
  messages:
    - {role: user, content: Print the number 42 in Python.}
  tools:
    - type: custom
      custom: {name: run_python, description: Runs Python source}
  tool_choice: {type: custom, custom: {name: run_python}}
needs: [call]
