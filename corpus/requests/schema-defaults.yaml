title: Defaults of every type arrive, falsy ones included
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/pull/17255"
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
            shore_power: {type: boolean, default: false}
            fenders: {type: integer, default: 0}
            side: {type: string, default: starboard}
            extras: {type: array, items: {type: string}, default: []}
            rates: {type: object, default: {nightly: 31}}
emission:
  text: Noted.
expect:
  content: Noted.
