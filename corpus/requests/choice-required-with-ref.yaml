title: A forced call works when the schema has a $ref
note: A server that wraps the schemas in a larger one must carry their definitions along.
level: contract
origin: constructed
request:
  tool_choice: required
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters:
          type: object
          properties: {rigging: {$ref: "#/$defs/Rig"}}
          required: [rigging]
          $defs: {Rig: {type: string, enum: [sloop, ketch]}}
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  calls: [{id: call00001, type: function, function: {name: book_berth, arguments: '{"rigging": "ketch"}'}}]
expect:
  tool_calls: [{name: book_berth, arguments: {rigging: ketch}}]
