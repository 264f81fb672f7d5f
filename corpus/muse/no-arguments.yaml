title: A call without arguments has an empty object
dialect: muse
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: |2-
     to=list_cities<|message|><atem:function_calls>
    <atem:invoke name="list_cities">
    </atem:invoke>
    </atem:function_calls>
expect:
  tool_calls:
    - {name: list_cities, arguments: {}}
  finish_reason: tool_calls
