title: An image in the first of two results leaves both with their calls
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - {id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}
        - {id: call00002, type: function, function: {name: read_tide, arguments: '{"harbour": "Narvik"}'}}
    - role: tool
      tool_call_id: call00001
      content:
        - {type: text, text: The curve is drawn below.}
        - type: image_url
          image_url:
            url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"
    - {role: tool, tool_call_id: call00002, content: The flood peaks after supper.}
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
