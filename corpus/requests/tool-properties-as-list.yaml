title: A tool whose empty properties are a list is served or clearly refused
note: PHP and Lua write an empty mapping in this way. OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/issues/10328"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_clock
        description: Gives the time on board.
        parameters: {type: object, properties: []}
emission:
  text: Noted.
expect:
  content: Noted.
