title: Enum values with quotes, backslashes, spaces and no characters at all are served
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
          properties: {hose: {type: string, enum: ['3/4" brass', 'deck\bilge', fresh water, "", "größer"]}}
emission:
  text: Noted.
expect:
  content: Noted.
