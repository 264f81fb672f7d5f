title: A tool's name that is written twice, as if it were a namespace, names that tool
note: The template lists each tool as the recipient NAME.*, and models fill in the star.
dialect: muse
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |2-
     to=get_weather.get_weather<|message|><atem:function_calls>
    <atem:invoke name="get_weather.get_weather">
    <atem:parameter name="city">Oslo</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
expect:
  - tool_calls:
      - {name: get_weather, arguments: {city: Oslo}}
    finish_reason: tool_calls
  - content: |2-
       to=get_weather.get_weather<|message|><atem:function_calls>
      <atem:invoke name="get_weather.get_weather">
      <atem:parameter name="city">Oslo</atem:parameter>
      </atem:invoke>
      </atem:function_calls>
    finish_reason: stop
  - content: |2-
       to=get_weather.get_weather<atem:function_calls>
      <atem:invoke name="get_weather.get_weather">
      <atem:parameter name="city">Oslo</atem:parameter>
      </atem:invoke>
      </atem:function_calls>
    finish_reason: stop
  - content: |-
      <atem:function_calls>
      <atem:invoke name="get_weather.get_weather">
      <atem:parameter name="city">Oslo</atem:parameter>
      </atem:invoke>
      </atem:function_calls>
    finish_reason: stop
