title: A pattern with Unicode classes is served or clearly refused
note: OpenAI refuses this too, so a clear refusal is a skip. A 5xx or a silent loss is not.
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/pull/40485"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters: {type: object, properties: {skipper: {type: string, pattern: '^[\p{L}\p{N} ]{1,40}$'}}}
emission:
  text: Noted.
expect:
  content: Noted.
