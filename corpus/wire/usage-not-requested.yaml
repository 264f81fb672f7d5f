title: A usage chunk with empty choices was sent although the request had not asked for usage
origin: reconstructed
source: https://github.com/ggml-org/llama.cpp/issues/16048
request:
  model: demo-model
  messages: [{"role": "user", "content": "Say hello."}]
  stream: true
response: |+
  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":"Hello."},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[],"usage":{"prompt_tokens":12,"completion_tokens":3,"total_tokens":15}}

  data: [DONE]

breaks: [usage/only-when-asked]
