title: Objects within objects arrive with their own properties and required lists
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
  tools:
    - type: function
      function:
        name: plan_voyage
        description: Lays a course.
        parameters:
          type: object
          properties:
            leg:
              type: object
              properties:
                origin:
                  type: object
                  properties:
                    quay: {type: string, description: Where the lines are cast off.}
                    bollard: {type: integer}
                  required: [quay]
              required: [origin]
              description: One stretch between stops.
          required: [leg]
emission:
  text: Noted.
expect:
  content: Noted.
