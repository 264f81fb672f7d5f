title: A call and its output with ids and statuses are served
note: The item id is not the call id. Only the latter pairs them.
level: contract
origin: constructed
api: responses
request:
  input:
    - {role: user, content: "When can we sail?"}
    - type: function_call
      call_id: call00001
      name: read_tide
      arguments: '{"harbour": "Bergen"}'
      id: fc_tide01
      status: completed
    - type: function_call_output
      call_id: call00001
      output: High water comes at dawn.
      id: fco_tide01
      status: completed
  tools:
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      strict: false
emission:
  text: Noted.
expect:
  content: Noted.
