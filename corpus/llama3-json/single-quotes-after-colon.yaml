title: Single quotes after a colon inside a string are data
note: A repair for Python dictionaries rewrote them while streaming and broke valid JSON.
dialect: llama3-json
level: parse
origin: reconstructed
source: https://github.com/sgl-project/sglang/pull/29582
request:
  tools:
    - type: function
      function:
        name: save_note
        parameters: {type: object, properties: {text: {type: string}}, required: [text]}
emission:
  text: "<|python_tag|>{\"name\": \"save_note\", \"parameters\": {\"text\": \"Sign says: 'closed today'\"}}"
expect:
  tool_calls:
    - {name: save_note, arguments: {text: "Sign says: 'closed today'"}}
  finish_reason: tool_calls
