title: Two tools that define the same name differently both arrive whole
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring.
        parameters:
          type: object
          properties: {wanted: {$ref: "#/$defs/Item"}}
          $defs: {Item: {type: object, properties: {slip_number: {type: integer}}}}
    - type: function
      function:
        name: order_stores
        description: Has goods sent to the boat.
        parameters:
          type: object
          properties: {wanted: {$ref: "#/$defs/Item"}}
          $defs: {Item: {type: object, properties: {crate_label: {type: string}}}}
emission:
  text: Noted.
expect:
  content: Noted.
