title: Text blocks before and between calls all arrive
level: contract
origin: constructed
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content:
        - {type: text, text: I will ask about the west first.}
        - {type: tool_use, id: call00001, name: read_tide, input: {harbour: Bergen}}
        - {type: text, text: The north is worth a look too.}
        - {type: tool_use, id: call00002, name: read_tide, input: {harbour: Narvik}}
    - role: user
      content:
        - {type: tool_result, tool_use_id: call00001, content: High water comes at dawn.}
        - {type: tool_result, tool_use_id: call00002, content: The flood peaks after supper.}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
