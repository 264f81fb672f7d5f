title: JSON's true and null are read inside a container
dialect: pythonic
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: set_lamp
        parameters: {type: object, properties: {state: {type: object}}, required: [state]}
emission:
  text: '[set_lamp(state={"lit": true, "timer": null})]'
expect:
  - tool_calls:
      - {name: set_lamp, arguments: {state: {lit: true, timer: null}}}
    finish_reason: tool_calls
  - content: '[set_lamp(state={"lit": true, "timer": null})]'
    finish_reason: stop
