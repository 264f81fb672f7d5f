title: With no tools declared, markup gives no call and is not lost
note: A server may leave the markers out of the text, as it does other special tokens.
dialect: deepseek-v3
level: contract
origin: constructed
emission:
  text: &text |-
    Let me check.<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>get_weather
    ```json
    {"city": "Oslo"}
    ```<｜tool▁call▁end｜><｜tool▁calls▁end｜>
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      Let me check.functionget_weather
      ```json
      {"city": "Oslo"}
      ```
    finish_reason: stop
