title: A strict tool arrives with its schema, and can be called
level: contract
origin: reconstructed
source: "https://github.com/BerriAI/litellm/issues/35695"
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters:
          type: object
          properties: {harbour: {type: string}}
          required: [harbour]
          additionalProperties: false
        strict: true
emission:
  calls: [{id: call00001, type: function, function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}}]
expect:
  tool_calls: [{name: read_tide, arguments: {harbour: Bergen}}]
