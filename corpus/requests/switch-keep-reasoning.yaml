title: Template switches that keep earlier reasoning reach the model
level: contract
origin: constructed
api: chat
request:
  chat_template_kwargs: {preserve_thinking: true, clear_thinking: false}
  messages:
    - {role: user, content: "When can we sail?"}
    - {role: assistant, content: "Leave at first light, then.", reasoning_content: The almanac will settle this.}
    - {role: user, content: "And how about the way home?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  reasoning: Clear.
  text: Noted.
expect:
  - {reasoning: Clear., content: Noted.}
  - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
