title: A strict tool with no parameters is served
level: contract
origin: reconstructed
source: "https://github.com/sgl-project/sglang/pull/14006"
api: chat
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools: [{type: function, function: {name: read_clock, description: Gives the time on board., strict: true}}]
emission:
  text: Noted.
expect:
  content: Noted.
