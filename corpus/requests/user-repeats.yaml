title: A question that the user repeats arrives both times
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: Carry on with the passage plan.}
    - {role: assistant, content: The first leg ends at Fedje.}
    - {role: user, content: Carry on with the passage plan.}
    - {role: assistant, content: "The second leg ends at Florø."}
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: read_tide
        description: Gives the next high water at a port.
        parameters: {type: object, properties: {harbour: {type: string}}, required: [harbour]}
emission:
  text: Noted.
expect:
  content: Noted.
