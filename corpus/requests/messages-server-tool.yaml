title: A tool arrives beside a server tool, or the request is clearly refused
level: contract
origin: constructed
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - {type: web_search_20250305, name: web_search, max_uses: 3}
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
