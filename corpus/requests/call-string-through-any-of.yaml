title: A word that reads as a boolean stays a string when an anyOf says so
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
          properties: {password: {anyOf: [{type: string}, {type: "null"}]}}
          required: [password]
emission:
  calls: [{id: call00001, type: function, function: {name: book_berth, arguments: '{"password": "false"}'}}]
expect:
  tool_calls: [{name: book_berth, arguments: {password: "false"}}]
