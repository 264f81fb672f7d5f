title: An integer above 2^53 in an earlier call keeps every digit
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "Who wrote that post?"}
    - role: assistant
      content: null
      tool_calls:
        - id: call00001
          type: function
          function: {name: open_post, arguments: '{"snowflake": 1234567890123456789}'}
    - {role: tool, tool_call_id: call00001, content: The harbour master did.}
  tools:
    - type: function
      function:
        name: open_post
        description: Fetches one entry of a feed.
        parameters: {type: object, properties: {snowflake: {type: integer}}}
emission:
  text: Noted.
expect:
  content: Noted.
