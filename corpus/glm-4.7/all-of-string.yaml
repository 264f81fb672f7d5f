title: A string declared through allOf stays a string when it looks like JSON
note: The search for the type looked into anyOf and oneOf but not allOf.
dialect: glm-4.7
level: parse
origin: reconstructed
source: https://github.com/ai-dynamo/frontend-crates/pull/215
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {allOf: [{type: string}]}}, required: [text]}
emission:
  text: '<tool_call>save_note<arg_key>text</arg_key><arg_value>{"done": false}</arg_value></tool_call>'
expect:
  tool_calls:
    - {name: save_note, arguments: {text: '{"done": false}'}}
  finish_reason: tool_calls
