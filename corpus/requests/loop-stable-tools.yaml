title: Tools and their parameters keep their order from one turn to the next
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/issues/12244"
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
            vessel: {type: string}
            pontoon: {type: string}
            arrival: {type: string}
            skipper: {type: string}
            draught: {type: string}
            insurer: {type: string}
            beam: {type: string}
            departure: {type: string}
            flag: {type: string}
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
    - type: function
      function:
        name: order_stores
        description: Has goods sent to the boat.
        parameters:
          type: object
          properties:
            water: {type: string}
            diesel: {type: string}
            gas: {type: string}
            bread: {type: string}
            charts: {type: string}
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
next:
  - {results: [High water comes at dawn.], emission: {text: Noted.}, expect: {content: Noted.}}
