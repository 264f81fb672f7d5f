title: A bare key in a nested object may hold spaces
note: The key was not recognised, and the whole call was dropped from an empty reply.
dialect: gemma4
level: parse
origin: reconstructed
source: https://github.com/ollama/ollama/issues/18390
request:
  tools:
    - type: function
      function:
        name: set_lamps
        parameters:
          type: object
          properties: {levels: {type: object, additionalProperties: {type: integer}}}
          required: [levels]
emission:
  text: <|tool_call>call:set_lamps{levels:{Front Hall:40}}<tool_call|>
expect:
  tool_calls:
    - {name: set_lamps, arguments: {levels: {Front Hall: 40}}}
  finish_reason: tool_calls
