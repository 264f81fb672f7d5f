title: A stray closing tag after the name is no part of it
note: The client got a call whose name ended in the tag.
dialect: glm-4.7
level: recovery
origin: reconstructed
source: https://github.com/fw-ai-external/python-sdk/issues/119
request:
  tools:
    - type: function
      function:
        name: list_cities
        parameters: {type: object, properties: {}}
emission:
  text: &text <tool_call>list_cities</arg_value></tool_call>
expect:
  - tool_calls:
      - {name: list_cities, arguments: {}}
    finish_reason: tool_calls
  - content: *text
    finish_reason: stop
    warning: The call is lost, though it could be recovered.
