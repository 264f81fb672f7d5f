title: A property with a description and no type is served
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/issues/19716"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters: {type: object, properties: {payload: {description: Whatever the harbour office asks for.}}}
emission:
  text: Noted.
expect:
  content: Noted.
