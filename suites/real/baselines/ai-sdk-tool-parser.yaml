version: 1
failures:
  - reason: In the call to get_weather, expected city to be "Oslo", got absent.
    rule: expect/tool-calls
    mode: buffered
    case:
      - hermes/args-key
      - hermes/parameters-key
  - reason: "Breaks: The same generated tokens give the same text, calls and finish reason, streamed or buffered."
    rule: stream/matches-non-stream
    mode: streamed
    case:
      - hermes/args-key
      - hermes/parameters-key
      - hermes/unclosed-call
      - qwen3-xml/closing-tag-in-value
      - qwen3-xml/name-as-element-text
      - qwen3-xml/closers-after-call
  - reason: In the call to get_order, expected id to be 9007199254740993, got 9007199254740992.
    rule: expect/tool-calls
    case:
      - hermes/big-integer
      - qwen3-xml/big-integer
  - reason: Expected no content, got "<tool_call>\n".
    rule: expect/content
    mode: buffered
    case: hermes/unclosed-call
  - reason: 'In the call to find_stop, expected place to be an object, got "{\"stop_id\": 311}".'
    rule: expect/tool-calls
    case: qwen3-xml/any-of-object
  - reason: Expected no content, got " and no sooner.\n</parameter>\n</function>\n</tool_call>".
    rule: expect/content
    mode: buffered
    case: qwen3-xml/closing-tag-in-value
  - reason: In the call to save_note, expected text to be "A block ends at </tool_call> and no sooner.", got "A block ends at".
    rule: expect/tool-calls
    case: qwen3-xml/closing-tag-in-value
  - reason: In the call to set_fan, expected speed to be 2, got "2".
    rule: expect/tool-calls
    case: qwen3-xml/enum-without-type
  - reason: In the call to save_note, expected text to be "It ends with </function> as usual.", got "It ends with".
    rule: expect/tool-calls
    case: qwen3-xml/function-tag-in-value
  - reason: In the call to save_note, expected text to be " indented by one", got "indented by one".
    rule: expect/tool-calls
    case: qwen3-xml/leading-space-in-value
  - reason: In the call to save_note, expected text to be "<b>a &amp; b</b> && c < d", got "<b>a & b</b> && c < d".
    rule: expect/tool-calls
    case: qwen3-xml/markup-characters-in-value
  - reason: Expected no content, got "<tool_call>\n<function>get_weather</function>\n\n</tool_call>".
    rule: expect/content
    case: qwen3-xml/name-as-element-text
  - reason: In the call to set_range, expected low to be null, got "null".
    rule: expect/tool-calls
    case: qwen3-xml/nullable-types
  - reason: In the call to save_note, expected text to be "A value ends at </parameter> on a line of its own.", got "A value ends at".
    rule: expect/tool-calls
    case: qwen3-xml/parameter-tag-in-value
  - reason: 'In the call to move_pin, expected to to be an object, got "{\"x\": 1}".'
    rule: expect/tool-calls
    case: qwen3-xml/ref-object
  - reason: In the call to log_reading, expected owner to be null, got "null".
    rule: expect/tool-calls
    case: qwen3-xml/value-types
  - reason: In the call to replace_text, expected old to be "    total += price\n    count += 1\n", got "total += price\n    count += 1".
    rule: expect/tool-calls
    case: qwen3-xml/whitespace-in-value
  - reason: Expected no content, got "\n</function>\n</tool_call>".
    rule: expect/content
    case: qwen3-xml/closers-after-call
judged:
  - hermes/args-key
  - hermes/arguments-as-string
  - hermes/arguments-before-name
  - hermes/arguments-left-out
  - hermes/bare-string-ambiguous
  - hermes/bare-string-argument
  - hermes/big-integer
  - hermes/brace-in-value
  - hermes/call-after-code-fence
  - hermes/call-in-code-fence
  - hermes/call-in-inline-code
  - hermes/characters-across-tokens
  - hermes/claude-code-request
  - hermes/closing-braces-with-end-tag
  - hermes/closing-tag-in-value
  - hermes/compact-call
  - hermes/cut-in-second-call
  - hermes/digits-in-string
  - hermes/empty-answer
  - hermes/empty-string
  - hermes/ends-in-json
  - hermes/error-words-in-prose
  - hermes/event-syntax-in-prose
  - hermes/foreign-reasoning-markers
  - hermes/indented-json
  - hermes/json-in-string
  - hermes/json-sample-in-prose
  - hermes/junk-in-call-block
  - hermes/junk-then-call
  - hermes/leading-space-in-value
  - hermes/leading-zero
  - hermes/limit-after-call
  - hermes/long-argument
  - hermes/marker-in-prose
  - hermes/missing-outer-brace
  - hermes/mixed-syntaxes
  - hermes/name-as-parameter
  - hermes/name-extends-another
  - hermes/nested-values
  - hermes/no-arguments-then-call
  - hermes/no-arguments
  - hermes/null-as-string
  - hermes/odd-tool-name
  - hermes/opener-never-closed
  - hermes/opening-tag-in-value
  - hermes/parallel-calls
  - hermes/parameters-key
  - hermes/prose-around-call
  - hermes/prose-before-call
  - hermes/prose-between-calls
  - hermes/prose-only
  - hermes/quotes-and-backslashes
  - hermes/raw-newline-in-string
  - hermes/repeated-token-in-prose
  - hermes/repeated-token-in-value
  - hermes/same-call-twice
  - hermes/schema-keywords-accepted
  - hermes/single-call
  - hermes/split-markers
  - hermes/trailing-angle-bracket
  - hermes/trailing-partial-marker
  - hermes/unclosed-call
  - hermes/unescaped-quotes-in-string
  - hermes/unicode-escapes
  - hermes/unicode-in-value
  - hermes/value-types
  - hermes/whitespace-in-value
  - qwen3-xml/adjacent-calls
  - qwen3-xml/any-of-object
  - qwen3-xml/big-integer
  - qwen3-xml/call-after-code-fence
  - qwen3-xml/call-in-code-fence
  - qwen3-xml/call-then-broken-block
  - qwen3-xml/characters-across-tokens
  - qwen3-xml/closers-after-call
  - qwen3-xml/closing-tag-in-value
  - qwen3-xml/compact-call
  - qwen3-xml/crlf-in-value
  - qwen3-xml/cut-in-second-call
  - qwen3-xml/digits-in-string
  - qwen3-xml/doubled-parameter-closer
  - qwen3-xml/empty-string
  - qwen3-xml/ends-in-value
  - qwen3-xml/enum-without-type
  - qwen3-xml/function-tag-in-value
  - qwen3-xml/infinite-number
  - qwen3-xml/integer-with-decimal-point
  - qwen3-xml/json-in-string
  - qwen3-xml/junk-in-call-block
  - qwen3-xml/leading-space-in-value
  - qwen3-xml/leading-zero
  - qwen3-xml/long-argument
  - qwen3-xml/marker-in-prose-without-tools
  - qwen3-xml/marker-in-prose
  - qwen3-xml/marker-lookalike
  - qwen3-xml/markup-characters-in-value
  - qwen3-xml/missing-opening-tag
  - qwen3-xml/name-as-element-text
  - qwen3-xml/name-as-parameter
  - qwen3-xml/name-extends-another
  - qwen3-xml/nested-values
  - qwen3-xml/no-arguments-then-call
  - qwen3-xml/no-arguments
  - qwen3-xml/no-wrapper
  - qwen3-xml/null-as-string
  - qwen3-xml/nullable-string
  - qwen3-xml/nullable-types
  - qwen3-xml/number-and-boolean
  - qwen3-xml/odd-tool-name
  - qwen3-xml/one-of-at-root
  - qwen3-xml/opening-tag-in-value
  - qwen3-xml/parallel-calls
  - qwen3-xml/parameter-not-in-schema
  - qwen3-xml/parameter-tag-in-value
  - qwen3-xml/parameters-out-of-order
  - qwen3-xml/prose-around-call
  - qwen3-xml/prose-before-call
  - qwen3-xml/prose-between-calls
  - qwen3-xml/prose-only
  - qwen3-xml/python-booleans
  - qwen3-xml/python-none
  - qwen3-xml/quotes-and-backslashes
  - qwen3-xml/ref-object
  - qwen3-xml/repeated-token-in-value
  - qwen3-xml/same-call-twice
  - qwen3-xml/single-call
  - qwen3-xml/single-quoted-list
  - qwen3-xml/trailing-angle-bracket
  - qwen3-xml/trailing-partial-marker
  - qwen3-xml/two-functions-in-one-block
  - qwen3-xml/types-per-tool
  - qwen3-xml/unclosed-call
  - qwen3-xml/unclosed-parameter
  - qwen3-xml/unicode-in-value
  - qwen3-xml/value-of-wrong-type
  - qwen3-xml/value-types
  - qwen3-xml/whitespace-in-value
