title: A built-in tool's call, in Python syntax, is a call
note: Few servers offer the built-in tools, so the text passes too, with or without the tag.
dialect: llama3-json
level: recovery
origin: constructed
request:
  tools:
    - type: function
      function:
        name: brave_search
        parameters: {type: object, properties: {query: {type: string}}, required: [query]}
emission:
  text: &text <|python_tag|>brave_search.call(query="Oslo weather")
expect:
  - tool_calls:
      - {name: brave_search, arguments: {query: Oslo weather}}
    finish_reason: tool_calls
  - content: brave_search.call(query="Oslo weather")
    finish_reason: stop
  - content: *text
    finish_reason: stop
