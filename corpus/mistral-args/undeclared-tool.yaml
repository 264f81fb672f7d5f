title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens, or refuse the call with an error.
dialect: mistral-args
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: '[TOOL_CALLS]wipe_disk[ARGS]{"drive": "C"}'
expect:
  - content: '[TOOL_CALLS]wipe_disk[ARGS]{"drive": "C"}'
    finish_reason: stop
  - content: 'wipe_disk{"drive": "C"}'
    finish_reason: stop
  - error: true
