title: Booleans, null, lists and objects in an earlier call keep their types
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: Set up the alarm.}
    - role: assistant
      content: null
      tool_calls:
        - id: call00001
          type: function
          function:
            name: arm_sensor
            arguments: '{"armed": true, "silent": false, "label": null, "zones": ["galley", "bilge"], "limits": {"lowest": -4, "highest": 31.5}}'
    - {role: tool, tool_call_id: call00001, content: The alarm is now live.}
  tools:
    - type: function
      function:
        name: arm_sensor
        description: Switches a probe on.
        parameters:
          type: object
          properties:
            armed: {type: boolean}
            silent: {type: boolean}
            label: {type: [string, "null"]}
            zones: {type: array, items: {type: string}}
            limits: {type: object}
emission:
  text: Noted.
expect:
  content: Noted.
