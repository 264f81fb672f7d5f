title: Tokens were decoded one at a time, so a character split over two tokens became two replacement characters
origin: reconstructed
source: https://github.com/waybarrios/vllm-mlx/pull/109
request:
  model: demo-model
  messages: [{"role": "user", "content": "Reply with exactly: Tromsø"}]
  stream: true
generation: {text: Tromsø, end: stop}
response: |+
  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":"Troms"},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":"�"},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":"�"},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

  data: [DONE]

breaks: [sse/utf8]
