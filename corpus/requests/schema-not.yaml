title: A schema with not is served
note: Zod 3 writes this for an optional value.
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/issues/17574"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters:
          type: object
          properties: {pontoon: {anyOf: [{not: {}}, {type: string, description: Letter painted on the gate.}]}}
emission:
  text: Noted.
expect:
  content: Noted.
