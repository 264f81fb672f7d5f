title: A recipient in the middle of reasoning starts a call
note: The model leaves out the end of the message and the start of the next header.
dialect: muse
level: recovery
origin: reconstructed
source: https://github.com/FlashML-org/FreeToken/pull/4
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: |2-
     to=self<|message|>The list comes first.to=list_cities<|message|><atem:function_calls>
    <atem:invoke name="list_cities">
    </atem:invoke>
    </atem:function_calls>
expect:
  - reasoning: The list comes first.
    tool_calls:
      - {name: list_cities, arguments: {}}
    finish_reason: tool_calls
  - reasoning: |-
      The list comes first.to=list_cities<|message|><atem:function_calls>
      <atem:invoke name="list_cities">
      </atem:invoke>
      </atem:function_calls>
    finish_reason: stop
    without_healing: true
  - reasoning: |-
      The list comes first.to=list_cities<atem:function_calls>
      <atem:invoke name="list_cities">
      </atem:invoke>
      </atem:function_calls>
    finish_reason: stop
    without_healing: true
