title: A developer message in parts arrives
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/pull/20215"
request:
  messages:
    - role: developer
      content:
        - {type: text, text: Never round a depth upwards.}
        - {type: text, text: Give all times in the zone of the port.}
    - {role: user, content: "When can we sail?"}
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
