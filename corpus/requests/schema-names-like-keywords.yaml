title: Parameters named like keywords of a schema arrive
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/pull/18503"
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
            type: {type: string, description: Sail or motor.}
            description: {type: string, description: How the boat looks from the quay.}
            properties: {type: string, description: Land that the owner holds.}
            required: {type: boolean, description: The stay cannot be moved.}
            nullable: {type: string, description: Terms for calling it off.}
          required: [type, description]
emission:
  text: Noted.
expect:
  content: Noted.
