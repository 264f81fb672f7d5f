title: A hosted endpoint ended the stream without any chunk carrying a finish_reason
origin: reconstructed
source: https://github.com/openai/openai-node/issues/1292
request:
  model: demo-model
  messages: [{"role": "user", "content": "Say hello."}]
  stream: true
response: |+
  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":"Hello"},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":" there."},"finish_reason":null}]}

  data: [DONE]

breaks: [finish/present]
