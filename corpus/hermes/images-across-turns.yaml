title: Images on both sides of a tool exchange arrive in order, and the exchange stays
dialect: hermes
level: contract
origin: constructed
request:
  messages:
    - role: user
      content:
        - {type: text, text: This was the sky at dawn.}
        - type: image_url
          image_url:
            url: data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC
    - role: assistant
      content: null
      tool_calls:
        - {id: call_h1, type: function, function: {name: get_weather, arguments: '{"city": "Oslo"}'}}
    - {role: tool, tool_call_id: call_h1, content: "Sleet, 2 degrees"}
    - {role: assistant, content: Sleet is on its way.}
    - role: user
      content:
        - {type: text, text: This is the sky now.}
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
  tool_history: true
  texts: [This was the sky at dawn., Sleet is on its way., This is the sky now.]
  images:
    - data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC
    - data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC
