title: JSON's true and null are read inside a container
note: Left as text, it may lose its special tokens.
dialect: olmo3
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_lamp
        parameters: {type: object, properties: {state: {type: object}}, required: [state]}
emission:
  text: &text '<function_calls>set_lamp(state={"lit": true, "timer": null})</function_calls>'
expect:
  - tool_calls:
      - {name: set_lamp, arguments: {state: {lit: true, timer: null}}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
  - content: 'set_lamp(state={"lit": true, "timer": null})'
    finish_reason: stop
