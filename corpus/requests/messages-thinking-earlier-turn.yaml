title: An earlier answer arrives, whether or not its thinking does
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/issues/26916"
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content:
        - {type: thinking, thinking: The almanac will settle this., signature: "c2lnbmVkIGVsc2V3aGVyZQ=="}
        - {type: text, text: "Leave at first light, then."}
    - {role: user, content: "And how about the way home?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  reasoning: Clear.
  text: Noted.
expect:
  - {reasoning: Clear., content: Noted.}
  - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
