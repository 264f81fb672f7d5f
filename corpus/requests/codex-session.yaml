title: A tool loop in the whole shape of Codex's requests is served
note: As Codex 0.177 writes them for a model that it does not know.
level: contract
origin: constructed
api: responses
modes: [streamed]
request:
  tool_choice: auto
  parallel_tool_calls: true
  reasoning: {summary: auto}
  store: false
  include: [reasoning.encrypted_content]
  prompt_cache_key: voyage-north
  client_metadata: {session_id: voyage-north}
  input:
    - {type: message, id: msg_1, role: developer, content: [{type: input_text, text: Never round a depth upwards.}]}
    - type: message
      id: msg_2
      role: developer
      content:
        - {type: input_text, text: Give all times in the zone of the port.}
        - {type: input_text, text: The log book may only be read.}
    - {type: message, id: msg_3, role: user, content: [{type: input_text, text: The open chart is Sognefjord.}]}
    - {type: message, id: msg_4, role: user, content: [{type: input_text, text: "When can we sail?"}]}
  tools:
    - type: function
      name: read_tide
      description: Gives the next high water at a port.
      strict: false
      parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour], additionalProperties: false}
    - type: namespace
      name: crew
      description: Talks to those on watch.
      tools:
        - type: function
          name: wake_mate
          description: Calls the first mate on deck.
          strict: false
          parameters: {type: object, properties: {reason: {type: string}}, additionalProperties: false}
    - {type: web_search, external_web_access: false}
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
next:
  - results: [High water comes at dawn.]
    emission: {text: Noted.}
    expect: {content: Noted.}
