title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: minimax-m2
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    Think first.
    </think>

    <minimax:tool_call>
    <invoke name="wipe_disk">
    <parameter name="drive">C</parameter>
    </invoke>
    </minimax:tool_call>
  reasoning_open: true
expect:
  - reasoning: Think first.
    content: |-
      <minimax:tool_call>
      <invoke name="wipe_disk">
      <parameter name="drive">C</parameter>
      </invoke>
      </minimax:tool_call>
    finish_reason: stop
  - reasoning: Think first.
    content: |

      <invoke name="wipe_disk">
      <parameter name="drive">C</parameter>
      </invoke>
    finish_reason: stop
  - error: true
