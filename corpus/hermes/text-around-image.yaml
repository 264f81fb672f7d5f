title: The text around an image reaches the model, whether or not the image does
dialect: hermes
level: contract
origin: constructed
request:
  messages:
    - role: user
      content:
        - {type: text, text: Here is the sky.}
        - type: image_url
          image_url:
            url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC
        - {type: text, text: "What should I wear?"}
emission:
  text: Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
upstream:
  texts: [Here is the sky., "What should I wear?"]
