title: A recipient inside a string value is data
dialect: harmony
level: parse
origin: constructed
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: <|channel|>commentary to=functions.save_note <|constrain|>json<|message|>{"text":"Send it to=functions.get_time next."}
expect:
  tool_calls:
    - {name: save_note, arguments: {text: Send it to=functions.get_time next.}}
  finish_reason: tool_calls
