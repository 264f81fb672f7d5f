title: A named call works when the schema has a $ref
level: contract
origin: reconstructed
source: "https://github.com/lmstudio-ai/lmstudio-bug-tracker/issues/670"
request:
  tool_choice: {type: function, function: {name: book_berth}}
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
    - type: function
      function:
        name: book_berth
        description: Reserves a mooring for one night.
        parameters:
          type: object
          properties: {rigging: {$ref: "#/$defs/Rig"}}
          required: [rigging]
          $defs: {Rig: {type: string, enum: [sloop, ketch]}}
emission:
  calls: [{id: call00001, type: function, function: {name: book_berth, arguments: '{"rigging": "ketch"}'}}]
expect:
  tool_calls: [{name: book_berth, arguments: {rigging: ketch}}]
