title: Text and an image in a result both arrive, or are clearly refused
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/pull/22536"
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: [{type: tool_use, id: call00001, name: read_tide, input: {harbour: Bergen}}]}
    - role: user
      content:
        - type: tool_result
          tool_use_id: call00001
          content:
            - {type: text, text: The curve is drawn below.}
            - type: image
              source:
                type: base64
                media_type: image/png
                data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC
        - {type: text, text: "What does that mean for us?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
