title: The upstream API streamed reasoning as an array of typed parts in delta.content
origin: reconstructed
source: https://github.com/BerriAI/litellm/issues/16272
note: A deliberate vendor extension, but outside the OpenAI schema.
request:
  model: demo-model
  messages: [{"role": "user", "content": "Say hello."}]
  stream: true
response: |+
  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":[{"type":"thinking","thinking":[{"type":"text","text":"A short greeting."}]}]},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{"content":"Hello."},"finish_reason":null}]}

  data: {"id":"chatcmpl-demo1","object":"chat.completion.chunk","created":1760000000,"model":"demo-model","choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}

  data: [DONE]

breaks: [content/string-or-null]
