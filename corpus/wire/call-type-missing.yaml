title: With a named tool_choice, the first delta of the call had no type
origin: reconstructed
source: https://github.com/vllm-project/vllm/issues/16340
note: With a named tool_choice, finish_reason stop is also seen in practice; it is not the defect here.
request:
  model: demo-model
  messages: [{"role": "user", "content": "Weather in Oslo?"}]
  tools: [{"type": "function", "function": {"name": "get_weather", "parameters": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}}}]
  stream: true
  tool_choice: {"type": "function", "function": {"name": "get_weather"}}
response: |+
  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"id":"call_a1","function":{"name":"get_weather","arguments":""}}]},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"{\"city\":\"Oslo\"}"}}]},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{},"finish_reason":"tool_calls"}]}

  data: [DONE]

breaks: [tool-call/type]
