title: Parameter names and descriptions outside ASCII arrive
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
          properties:
            "泊位": {type: string, description: "码头上的编号。"}
            "längd": {type: number, description: "Båtens längd över allt."}
          required: ["泊位"]
emission:
  text: Noted.
expect:
  content: Noted.
