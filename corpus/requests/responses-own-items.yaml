title: The target's own output items can be sent back as they came
note: The Agents SDK does this.
level: contract
origin: constructed
api: responses
request:
  instructions: Never round a depth upwards.
  input:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
      strict: false
emission:
  reasoning: Ask the almanac.
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  - {reasoning: Ask the almanac., tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]}
  - tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
    warning: The reasoning that the backend returned did not reach the client.
next:
  - results: [High water comes at dawn.]
    emission:
      reasoning: Clear.
      text: Leave at first light, then.
    expect:
      - {reasoning: Clear., content: "Leave at first light, then."}
      - content: Leave at first light, then.
        warning: The reasoning that the backend returned did not reach the client.
  - user: "And how about the way home?"
    emission:
      reasoning: Clear.
      text: Noted.
    expect:
      - {reasoning: Clear., content: Noted.}
      - {content: Noted., warning: The reasoning that the backend returned did not reach the client.}
