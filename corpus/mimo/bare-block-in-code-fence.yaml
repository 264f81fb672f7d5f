title: A bare block quoted in a code fence is an example
dialect: mimo
level: recovery
origin: constructed
request:
  tools:
    - {type: custom, custom: {name: run_js}}
emission:
  text: &text |-
    A block looks like this:
    ```
    <tool_call><function=run_js>forecast("Oslo");</function></tool_call>
    ```
expect:
  - content: *text
    finish_reason: stop
  - content: |-
      A block looks like this:
      ```

      ```
    tool_calls:
      - {name: run_js, input: 'forecast("Oslo");'}
    finish_reason: tool_calls
