title: previous_response_id brings back the question and the answer
level: contract
origin: reconstructed
source: "https://github.com/sgl-project/sglang/issues/23662"
api: responses
request:
  store: true
  instructions: Never round a depth upwards.
  input:
    - {role: user, content: "The boat draws two metres. When can we sail?"}
emission:
  text: Leave at first light, then.
expect:
  content: Leave at first light, then.
next:
  - {user: "And how about the way home?", stored: true, emission: {text: Noted.}, expect: {content: Noted.}}
