title: A comma or colon in a single-quoted value does not split it
note: The value was cut into false keys, and the call was dropped.
dialect: gemma4
level: recovery
origin: reconstructed
source: https://github.com/jundot/omlx/pull/1854
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: &text "<|tool_call>call:save_note{text:'Buy eggs, then: flour'}<tool_call|>"
expect:
  - tool_calls:
      - {name: save_note, arguments: {text: "Buy eggs, then: flour"}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
