title: Ids that differ only in the middle keep each result with its call
note: A server that shortens ids must keep them apart.
level: contract
origin: constructed
request:
  messages:
    - {role: user, content: "When can we sail?"}
    - role: assistant
      content: null
      tool_calls:
        - id: toolu_01HarbourOfficeLedgerA_samesuffix
          type: function
          function: {name: read_tide, arguments: '{"harbour": "Bergen"}'}
        - id: toolu_01HarbourOfficeLedgerB_samesuffix
          type: function
          function: {name: read_tide, arguments: '{"harbour": "Narvik"}'}
    - {role: tool, tool_call_id: toolu_01HarbourOfficeLedgerB_samesuffix, content: The flood peaks after supper.}
    - {role: tool, tool_call_id: toolu_01HarbourOfficeLedgerA_samesuffix, content: High water comes at dawn.}
    - {role: user, content: "Which of the two is sooner?"}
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
