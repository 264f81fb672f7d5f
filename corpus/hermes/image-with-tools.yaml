title: An image does not cost the model its tools
dialect: hermes
level: contract
origin: constructed
request:
  messages:
    - role: user
      content:
        - {type: text, text: "What should I wear under this sky?"}
        - type: image_url
          image_url:
            url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: Bring a coat.
expect:
  content: Bring a coat.
  finish_reason: stop
upstream:
  tools: true
  images:
    - data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC
