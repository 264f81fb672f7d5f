title: Two results and then two text blocks arrive in that order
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
    - role: user
      content:
        - {type: tool_result, tool_use_id: call00001, content: High water comes at dawn.}
        - {type: tool_result, tool_use_id: call00002, content: The flood peaks after supper.}
        - {type: text, text: "<system-reminder>The chart on the table has changed.</system-reminder>"}
        - {type: text, text: "What does that mean for us?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
