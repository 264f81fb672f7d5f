title: An image between text blocks arrives, or is clearly refused
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/issues/15727"
api: messages
request:
  messages:
    - role: user
      content:
        - {type: text, text: This was taken from the bow.}
        - type: image
          source:
            type: base64
            media_type: image/png
            data: iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC
        - {type: text, text: "Which harbour is this?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
