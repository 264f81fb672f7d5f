title: A streamed call without arguments added up to the empty string rather than an empty object
origin: reconstructed
source: https://github.com/agentgateway/agentgateway/pull/3002
request:
  model: demo-model
  messages: [{"role": "user", "content": "Which cities do you cover?"}]
  tools: [{"type": "function", "function": {"name": "list_cities", "parameters": {"type": "object", "properties": {}}}}]
  stream: true
response: |+
  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_a1","type":"function","function":{"name":"list_cities","arguments":""}}]},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":""}}]},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}]}

  data: [DONE]

breaks: [tool-call/arguments-empty-object]
