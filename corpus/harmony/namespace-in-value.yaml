title: The word functions and a dot inside a value are data
note: The namespace was deleted from the arguments as well as from the name.
dialect: harmony
level: parse
origin: reconstructed
source: https://github.com/cubist38/mlx-openai-server/pull/50
request:
  tools:
    - type: function
      function:
        name: read_file
        parameters: {type: object, properties: {path: {type: string}}, required: [path]}
emission:
  text: '<|channel|>commentary to=functions.read_file <|constrain|>json<|message|>{"path": "lib/functions.php"}'
expect:
  tool_calls:
    - {name: read_file, arguments: {path: "lib/functions.php"}}
  finish_reason: tool_calls
