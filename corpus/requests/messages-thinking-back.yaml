title: A thinking block within a tool loop arrives
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/issues/24985"
api: messages
request:
  thinking: {type: enabled, budget_tokens: 2048}
  max_tokens: 4096
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content:
        - {type: thinking, thinking: The almanac will settle this., signature: "c2lnbmVkIGVsc2V3aGVyZQ=="}
        - {type: tool_use, id: call00001, name: read_tide, input: {harbour: Bergen}}
    - {role: user, content: [{type: tool_result, tool_use_id: call00001, content: High water comes at dawn.}]}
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
