title: A result that is only an image arrives, or is clearly refused
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/issues/23712"
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
    - role: tool
      tool_call_id: call00001
      content:
        - type: image_url
          image_url:
            url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"
    - {role: user, content: "What does that mean for us?"}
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
