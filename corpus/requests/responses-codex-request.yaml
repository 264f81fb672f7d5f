title: A request with the fields that Codex sends gets its call
level: contract
origin: reconstructed
source: "https://github.com/ggml-org/llama.cpp/pull/21174"
api: responses
request:
  instructions: Never round a depth upwards.
  tool_choice: auto
  parallel_tool_calls: false
  reasoning: {effort: medium, summary: auto}
  store: false
  include: [reasoning.encrypted_content]
  prompt_cache_key: voyage-north
  text: {verbosity: low}
  input:
    - {type: message, role: developer, content: [{type: input_text, text: Give all times in the zone of the port.}]}
    - type: message
      role: user
      content: [{type: input_text, text: "<environment>Open chart: Sognefjord</environment>"}]
    - {type: message, role: user, content: [{type: input_text, text: "When can we sail?"}]}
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
