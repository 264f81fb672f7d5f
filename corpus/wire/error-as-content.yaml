title: A failed run was answered with HTTP 200 and the error text as the assistant's message
origin: reconstructed
source: https://github.com/NousResearch/hermes-agent/pull/22501
note: The body is valid in itself; detecting this needs knowledge that the upstream failed.
request:
  model: demo-model
  messages: [{"role": "user", "content": "Say hello."}]
  stream: false
generation: {text: "", end: error}
response: |
  {
    "id": "chatcmpl-demo1",
    "object": "chat.completion",
    "created": 1760000000,
    "model": "demo-model",
    "choices": [
      {
        "index": 0,
        "message": {
          "role": "assistant",
          "content": "Error: the upstream request failed after 3 attempts."
        },
        "finish_reason": "stop"
      }
    ],
    "usage": {
      "prompt_tokens": 40,
      "completion_tokens": 18,
      "total_tokens": 58
    }
  }
breaks: [error/mid-stream]
