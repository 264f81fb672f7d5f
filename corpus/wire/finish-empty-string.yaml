title: Intermediate chunks carried an empty string as finish_reason instead of null
origin: reconstructed
source: https://github.com/sgl-project/sglang/issues/3912
request:
  model: demo-model
  messages: [{"role": "user", "content": "Say hello."}]
  stream: true
response: |+
  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":""}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":""}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":" there."},"finish_reason":""}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

  data: [DONE]

breaks: [finish/known-value]
