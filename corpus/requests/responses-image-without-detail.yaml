title: An image with no detail arrives, or is clearly refused
level: contract
origin: reconstructed
source: "https://github.com/ollama/ollama/issues/13717"
api: responses
request:
  input:
    - type: message
      role: user
      content:
        - type: input_image
          image_url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"
        - {type: input_text, text: "Which harbour is this?"}
  tools:
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      strict: false
emission:
  text: Noted.
expect:
  content: Noted.
