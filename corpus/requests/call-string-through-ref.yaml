title: A word that reads as a boolean stays a string when a $ref says so
level: contract
origin: constructed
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
          properties: {insured: {$ref: "#/$defs/Answer"}}
          required: [insured]
          $defs: {Answer: {type: string, enum: ["true", unknown]}}
emission:
  calls: [{id: call00001, type: function, function: {name: book_berth, arguments: '{"insured": "true"}'}}]
expect:
  tool_calls: [{name: book_berth, arguments: {insured: "true"}}]
