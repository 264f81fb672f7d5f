title: The synthesised usage chunk carried a choice with an empty delta
origin: reconstructed
source: https://github.com/BerriAI/litellm/issues/28735
request:
  model: demo-model
  messages: [{"role": "user", "content": "Say hello."}]
  stream: true
  stream_options: {"include_usage": true}
response: |+
  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}],"usage":null}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":"Hello."},"finish_reason":null}],"usage":null}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{},"finish_reason":"stop"}],"usage":null}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{},"finish_reason":null}],"usage":{"prompt_tokens":12,"completion_tokens":3,"total_tokens":15}}

  data: [DONE]

breaks: [usage/stream-final-chunk]
