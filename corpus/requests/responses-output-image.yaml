title: An image in an output arrives as an image, or is clearly refused
level: contract
origin: reconstructed
source: "https://github.com/jundot/omlx/issues/2989"
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
    - {type: function_call, call_id: call00001, name: read_tide, arguments: '{"harbour": "Bergen"}'}
    - type: function_call_output
      call_id: call00001
      output:
        - {type: input_text, text: The curve is drawn below.}
        - type: input_image
          image_url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"
          detail: auto
    - {role: user, content: "What does that mean for us?"}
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
