title: A bare key may hold hyphens, underscores and digits
dialect: gemma4
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: fetch_page
        parameters:
          type: object
          properties: {max-age: {type: integer}, user_agent2: {type: string}}
          required: [max-age, user_agent2]
emission:
  text: <|tool_call>call:fetch_page{max-age:60,user_agent2:<|"|>probe<|"|>}<tool_call|>
expect:
  tool_calls:
    - {name: fetch_page, arguments: {max-age: 60, user_agent2: probe}}
  finish_reason: tool_calls
