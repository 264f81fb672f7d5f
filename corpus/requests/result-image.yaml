title: An image in a result reaches the model, or is clearly refused
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "What does the dock look like?"}
    - role: assistant
      content: null
      tool_calls:
        - {id: call00001, type: function, function: {name: take_photo, arguments: '{"camera": "stern"}'}}
    - role: tool
      tool_call_id: call00001
      content:
        - {type: text, text: The picture follows.}
        - type: image_url
          image_url:
            url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC
  tools:
    - type: function
      function:
        name: take_photo
        description: Captures one frame.
        parameters: {type: object, properties: {camera: {type: string}}}
emission:
  text: Noted.
expect:
  content: Noted.
