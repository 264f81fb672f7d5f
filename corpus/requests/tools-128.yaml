title: "128 tools all reach the model"
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - $repeat: 128
      items:
        - type: function
          function:
            name: probe_{n}_x
            description: Reads gauge {n}.
            parameters: {type: object, properties: {"scale_{n}_x": {type: string}}}
emission:
  text: Noted.
expect:
  content: Noted.
