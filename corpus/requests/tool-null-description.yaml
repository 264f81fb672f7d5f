title: A tool whose description is null is served or clearly refused
note: OpenAI's specification allows no null here, so a clear refusal is a skip. A 5xx or a silent loss is not.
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
