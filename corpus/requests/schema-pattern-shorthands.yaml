title: 'A pattern with \d, \w and \s is served'
level: contract
origin: reconstructed
source: "https://github.com/NousResearch/hermes-agent/pull/18530"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters: {type: object, properties: {arrival: {type: string, pattern: '^\d{2}:\d{2}\s\w+$'}}}
emission:
  text: Noted.
expect:
  content: Noted.
