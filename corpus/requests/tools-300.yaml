title: "300 tools all arrive, or are clearly refused"
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - $repeat: 300
      items:
        - type: function
          function:
            name: "gauge_{n}_x"
            description: "Reads dial {n}."
            parameters: {type: object, properties: {}}
emission:
  text: Noted.
expect:
  content: Noted.
