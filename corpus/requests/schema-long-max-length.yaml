title: A nested string with a large maxLength is served
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/issues/25746"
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
          properties:
            remarks:
              type: array
              items: {type: object, properties: {wording: {type: string, minLength: 1, maxLength: 65536}}}
emission:
  text: Noted.
expect:
  content: Noted.
