title: Text arrives beside a document, or the request is clearly refused
level: contract
origin: constructed
api: messages
request:
  messages:
    - role: user
      content:
        - type: document
          source: {type: text, media_type: text/plain, data: The lock closes at dusk.}
          title: Notice
        - {type: text, text: "When can we sail?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
