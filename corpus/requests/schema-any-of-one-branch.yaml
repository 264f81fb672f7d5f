title: An anyOf with one branch is served
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/issues/14227"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters: {type: object, properties: {beam_metres: {anyOf: [{type: number}]}}}
emission:
  text: Noted.
expect:
  content: Noted.
