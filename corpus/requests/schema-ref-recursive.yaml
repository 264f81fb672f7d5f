title: A definition that refers to itself is served
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/pull/8199"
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
          properties: {convoy: {$ref: "#/$defs/Tow"}}
          $defs:
            Tow:
              type: object
              properties:
                call_sign: {type: string, description: Four letters for the radio.}
                towing: {type: array, items: {$ref: "#/$defs/Tow"}}
              required: [call_sign]
emission:
  text: Noted.
expect:
  content: Noted.
