title: A developer message in mid-conversation arrives
level: contract
origin: reconstructed
source: "https://github.com/vllm-project/vllm/pull/43590"
request:
  messages:
    - {role: system, content: Never round a depth upwards.}
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: "Leave at first light, then."}
    - {role: developer, content: Give all times in the zone of the port.}
    - {role: user, content: "And how about the way home?"}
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
