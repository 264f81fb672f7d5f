title: A list with no items is served or clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: reconstructed
source: "https://github.com/codexu/note-gen/pull/1227"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters: {type: object, properties: {guests: {type: array, description: Everyone who sleeps aboard.}}}
emission:
  text: Noted.
expect:
  content: Noted.
