title: The words of a call in the middle of a sentence are prose
dialect: gemma4
level: contract
origin: constructed
request:
  tools:
    - type: function
      function:
        name: find_seed
        parameters: {type: object, properties: {plant: {type: string}}, required: [plant]}
emission:
  text: You could write call:find_seed{plant:borage} to ask.
expect:
  content: You could write call:find_seed{plant:borage} to ask.
  finish_reason: stop
