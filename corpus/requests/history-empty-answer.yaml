title: A conversation with an empty earlier answer is served
level: contract
origin: reconstructed
source: "https://github.com/tashfeenahmed/freellmapi/issues/165"
api: chat
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: ""}
    - {role: user, content: "You said nothing, so I ask again."}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
