title: Results that come in two user turns in a row stay with their calls
note: The API joins turns of one role.
level: contract
origin: constructed
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content:
        - {type: tool_use, id: call00001, name: read_tide, input: {harbour: Bergen}}
        - {type: tool_use, id: call00002, name: read_tide, input: {harbour: Narvik}}
    - {role: user, content: [{type: tool_result, tool_use_id: call00001, content: High water comes at dawn.}]}
    - {role: user, content: [{type: tool_result, tool_use_id: call00002, content: The flood peaks after supper.}]}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
