title: Call tags in a message to the user are an example
dialect: muse
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/34577
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |2-
     to=user<|message|>A call looks like this:
    ```xml
    <atem:function_calls>
    <atem:invoke name="get_weather">
    <atem:parameter name="city">Oslo</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
    ```
expect:
  content: |-
    A call looks like this:
    ```xml
    <atem:function_calls>
    <atem:invoke name="get_weather">
    <atem:parameter name="city">Oslo</atem:parameter>
    </atem:invoke>
    </atem:function_calls>
    ```
  finish_reason: stop
