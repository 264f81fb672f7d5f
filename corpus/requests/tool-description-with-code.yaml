title: A description with a code fence, tags and non-ASCII text arrives
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: "Gives the tide at <port> in \"métres\" & feet.\n\n```sh\ntide --at 'Tromsø' | grep -E \"\\d+\"\n```"
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
