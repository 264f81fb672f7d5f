title: A compatible endpoint returned tool calls whose id was the empty string
origin: reconstructed
source: https://github.com/openai/openai-dotnet/issues/428
request:
  model: demo-model
  messages: [{"role": "user", "content": "Weather in Oslo?"}]
  tools: [{"type": "function", "function": {"name": "get_weather", "parameters": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}}}]
  stream: false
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
          "content": null,
          "tool_calls": [
            {
              "id": "",
              "type": "function",
              "function": {
                "name": "get_weather",
                "arguments": "{\"city\":\"Oslo\"}"
              }
            }
          ]
        },
        "finish_reason": "tool_calls"
      }
    ],
    "usage": {
      "prompt_tokens": 40,
      "completion_tokens": 18,
      "total_tokens": 58
    }
  }
breaks: [tool-call/id-present]
