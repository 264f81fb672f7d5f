title: A call may have one argument that is named arguments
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
          properties: {arguments: {type: string, description: Reasons for a discount.}}
          required: [arguments]
emission:
  calls: [{id: call00001, type: function, function: {name: book_berth, arguments: '{"arguments": "loyalty"}'}}]
expect:
  tool_calls: [{name: book_berth, arguments: {arguments: loyalty}}]
