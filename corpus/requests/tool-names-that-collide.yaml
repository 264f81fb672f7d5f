title: Tools whose names differ only in punctuation or case all arrive
level: contract
origin: constructed
request:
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
        name: read-tide
        description: Gives the last low water instead.
        parameters: {type: object, properties: {estuary: {type: string}}}
    - type: function
      function:
        name: Read_Tide
        description: Gives the height of the spring flood.
        parameters: {type: object, properties: {season: {type: string}}}
emission:
  text: Noted.
expect:
  content: Noted.
