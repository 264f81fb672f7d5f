title: With tool_choice none, the model's raw call markup was returned as the answer
origin: reconstructed
source: https://github.com/sgl-project/sglang/issues/35736
request:
  model: demo-model
  messages: [{"role": "user", "content": "Weather in Oslo?"}]
  tools: [{"type": "function", "function": {"name": "get_weather", "parameters": {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}}}]
  stream: false
  tool_choice: "none"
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
          "content": "<｜DSML｜tool_calls>\n<｜DSML｜invoke name=\"get_weather\">\n<｜DSML｜parameter name=\"city\" string=\"true\">Oslo</｜DSML｜parameter>\n</｜DSML｜invoke>\n</｜DSML｜tool_calls>"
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
breaks: [content/no-markup-leak]
