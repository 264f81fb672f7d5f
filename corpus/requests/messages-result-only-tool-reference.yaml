title: A result that holds only a reference to a tool keeps its place, or is clearly refused
note: The whole result was dropped, which left its call unanswered.
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/issues/22841"
api: messages
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content:
        - {type: tool_use, id: call00001, name: find_tool, input: {topic: tides}}
        - {type: tool_use, id: call00002, name: find_tool, input: {topic: ferries}}
    - role: user
      content:
        - {type: tool_result, tool_use_id: call00001, content: [{type: tool_reference, tool_name: read_tide}]}
        - {type: tool_result, tool_use_id: call00002, content: Nothing matches that.}
  tools:
    - name: find_tool
      description: Searches the catalogue.
      input_schema: {type: object, properties: {topic: {type: string}}, required: [topic]}
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
