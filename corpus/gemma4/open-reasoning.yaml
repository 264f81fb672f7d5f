title: Text before the channel closes is reasoning when the prompt opened it
dialect: gemma4
level: parse
origin: reconstructed
source: https://github.com/jundot/omlx/pull/2533
request:
  tools:
    - type: function
      function:
        name: get_weather
        parameters: {type: object, properties: {city: {type: string}}, required: [city]}
emission:
  text: |-
    The tool reported rain, so say that.
    <channel|>It is raining in Oslo.
  reasoning_open: true
expect:
  reasoning: The tool reported rain, so say that.
  content: It is raining in Oslo.
  finish_reason: stop
