title: A call to a tool that was not declared stays text
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: seed-oss
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: &text |-
    <seed:tool_call>
    <function=wipe_disk>
    <parameter=drive>C</parameter>
    </function>
    </seed:tool_call>
expect:
  - content: *text
    finish_reason: stop
  - content: |

      <function=wipe_disk>
      <parameter=drive>C</parameter>
      </function>
    finish_reason: stop
  - error: true
