title: Three system blocks arrive in order, whatever their cache marks
level: contract
origin: constructed
api: messages
request:
  system:
    - {type: text, text: You plan passages along the coast.}
    - {type: text, text: Never round a depth upwards., cache_control: {type: ephemeral, ttl: "1h"}}
    - {type: text, text: Give all times in the zone of the port., cache_control: {type: ephemeral}}
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - name: read_tide
      description: Gives the next high water at a port.
      input_schema: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
