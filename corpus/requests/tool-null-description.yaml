title: A tool whose description is null is served
note: OpenAI's schema has no null here, but clients send one for a tool that has no description, so a refusal fails.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: null
        parameters: {type: object, properties: {harbour: {type: string}}}
emission:
  text: Noted.
expect:
  content: Noted.
