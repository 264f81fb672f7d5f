title: A pattern with no anchors is served
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/issues/26930"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters: {type: object, properties: {pennant: {type: string, pattern: "[A-Z]{2}[0-9]+"}}}
emission:
  text: Noted.
expect:
  content: Noted.
