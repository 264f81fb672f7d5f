title: The properties of objects in a list arrive
level: contract
origin: reconstructed
source: "https://github.com/eclipse-theia/theia/pull/18015"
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
            chores:
              type: array
              items:
                type: object
                properties:
                  wording: {type: string, description: What is to be done.}
                  progress: {type: string, enum: [queued, underway, stowed]}
                required: [wording, progress]
          required: [chores]
emission:
  text: Noted.
expect:
  content: Noted.
