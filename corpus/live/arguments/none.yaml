title: A call with no arguments
request:
  messages:
    - {role: user, content: Which alarms are set?}
  tools:
    - type: function
      function:
        name: list_alarms
        description: Lists the alarms that are set
        parameters: {type: object, properties: {}}
  tool_choice: required
  parallel_tool_calls: false
needs: [call]
hope: {calls: [{name: list_alarms}]}
