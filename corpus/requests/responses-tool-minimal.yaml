title: A function with no strict flag and null parameters is served
level: contract
origin: reconstructed
source: "https://github.com/farion1231/cc-switch/issues/5490"
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
  tools: [{type: function, name: read_clock, description: Gives the time on board., parameters: null}]
emission:
  text: Noted.
expect:
  content: Noted.
