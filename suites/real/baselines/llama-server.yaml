version: 1
failures:
  - rule: expect/finish-reason
    reason: A call cut by a stop sequence is reported as finished
    case: hermes/stop-in-value
  - rule: expect/content
    reason: A call with no newline after its opening tag is left as text
    case: hermes/compact-call
  - rule: expect/finish-reason
    reason: A call with no newline after its opening tag is left as text
    case: hermes/compact-call
  - rule: expect/tool-calls
    reason: A call with no newline after its opening tag is left as text
    case: hermes/compact-call
  - rule: expect/content
    mode: streamed
    reason: A stream loses text held back for a stop sequence when the limit is reached
    case: hermes/stop-prefix-at-limit
  - rule: expect/finish-reason
    reason: A tool_choice that names tools is ignored
    case:
      - gemma4/tool-choice-named-other
      - hermes/allowed-tools-other
      - hermes/tool-choice-named-other
      - mimo/tool-choice-named-other
      - qwen3-xml/tool-choice-named-other
  - rule: expect/tool-calls
    reason: A tool_choice that names tools is ignored
    case:
      - gemma4/tool-choice-named-other
      - hermes/allowed-tools-other
      - hermes/tool-choice-named-other
      - mimo/tool-choice-named-other
      - qwen3-xml/tool-choice-named-other
  - rule: tool-choice/allowed-tools
    reason: A tool_choice that names tools is ignored
    case: hermes/allowed-tools-other
  - rule: tool-choice/named
    reason: A tool_choice that names tools is ignored
    case:
      - gemma4/tool-choice-named-other
      - hermes/tool-choice-named-other
      - mimo/tool-choice-named-other
      - qwen3-xml/tool-choice-named-other
  - rule: expect/error
    reason: Broken arguments in the history get a 500 instead of a 4xx
    case: hermes/history-arguments-broken
  - rule: expect/tool-calls
    reason: parallel_tool_calls false is ignored for JSON calls
    case: hermes/parallel-calls-off
  - rule: tool-choice/parallel-false
    reason: parallel_tool_calls false is ignored for JSON calls
    case: hermes/parallel-calls-off
  - rule: expect/content
    reason: Text held back as a possible marker is never released
    case:
      - gemma4/trailing-angle-bracket
      - gemma4/trailing-partial-marker
      - hermes/trailing-angle-bracket
      - hermes/trailing-partial-marker
      - mimo/trailing-angle-bracket
      - mimo/trailing-partial-marker
      - qwen3-xml/trailing-angle-bracket
      - qwen3-xml/trailing-partial-marker
  - rule: expect/tool-calls
    reason: Whitespace at the edge of a string value is dropped
    case:
      - mimo/leading-space-in-value
      - mimo/newlines-around-value
      - mimo/whitespace-in-value
      - qwen3-xml/leading-space-in-value
      - qwen3-xml/whitespace-in-value
  - rule: expect/tool-calls
    reason: Whitespace at the edge of a string value is dropped
    case: glm-4.7/final-newline-in-value
  - rule: expect/tool-calls
    reason: Whitespace at the edge of a string value is dropped
    case: glm-4.7/leading-space-in-value
  - rule: expect/content
    mode: streamed
    reason: With no tools, a call is text when buffered and vanishes when streamed
    case: harmony/no-tools-declared
  - rule: stream/matches-non-stream
    mode: streamed
    reason: With no tools, a call is text when buffered and vanishes when streamed
    case: harmony/no-tools-declared
  - rule: expect/tool-calls
    reason: Escapes in a Python string are not decoded
    case: lfm2/quotes-and-backslashes
  - rule: expect/tool-calls
    reason: Python's False and None are copied into the JSON arguments
    case: lfm2/value-types
  - rule: expect/error
    reason: A JSON answer gets a 500 when tools are offered
    case: llama3-json/json-answer
  - rule: expect/error
    reason: Anything after the first call gives a 500
    case: llama3-json/parallel-calls
  - rule: role/assistant
    mode: streamed
    reason: A stream has no role when the first token ends inside a character
    case: llama3-json/split-character-at-start
judged:
  - cohere/open-reasoning
  - cohere/reasoning-then-calls
  - deepseek-v3/single-call
  - deepseek-v3.1/reasoning-then-call
  - deepseek-v3.2/single-call
  - deepseek-v4/reasoning-then-call
  - deepseek-v4.1/reasoning-then-call
  - gemma4/big-integer
  - gemma4/brace-in-value
  - gemma4/call-after-code-fence
  - gemma4/call-in-unclosed-reasoning
  - gemma4/channel-name-in-prose
  - gemma4/characters-across-tokens
  - gemma4/closing-tag-in-value
  - gemma4/colon-in-name
  - gemma4/cut-in-name
  - gemma4/cut-in-reasoning
  - gemma4/cut-in-second-call
  - gemma4/cut-in-value
  - gemma4/delta-ends-at-decimal-point
  - gemma4/digits-in-string
  - gemma4/empty-reasoning
  - gemma4/empty-string
  - gemma4/exponent-number
  - gemma4/extra-bar-in-opener
  - gemma4/hyphen-in-name
  - gemma4/json-in-string
  - gemma4/leading-space-in-value
  - gemma4/long-argument
  - gemma4/markup-characters-in-value
  - gemma4/max-completion-tokens
  - gemma4/max-tokens
  - gemma4/name-as-parameter
  - gemma4/name-extends-another
  - gemma4/nested-values
  - gemma4/no-arguments
  - gemma4/no-tools-declared
  - gemma4/null-as-string
  - gemma4/null-for-nullable-string
  - gemma4/odd-keys
  - gemma4/odd-tool-name
  - gemma4/open-reasoning-after-result
  - gemma4/opening-tag-in-value
  - gemma4/parallel-calls-off
  - gemma4/parallel-calls
  - gemma4/prose-before-call
  - gemma4/prose-only
  - gemma4/quotes-and-backslashes
  - gemma4/reasoning-channel
  - gemma4/reasoning-tags-in-value
  - gemma4/reasoning-then-call
  - gemma4/repeated-token-in-value
  - gemma4/same-call-twice
  - gemma4/second-reasoning-channel
  - gemma4/separators-in-value
  - gemma4/single-call
  - gemma4/spaces-in-key
  - gemma4/split-boolean
  - gemma4/split-channel-markers
  - gemma4/split-markers
  - gemma4/stop-across-tokens
  - gemma4/thinking-off
  - gemma4/tool-choice-named-other
  - gemma4/tool-choice-named
  - gemma4/tool-choice-none
  - gemma4/tool-choice-required
  - gemma4/tool-round-trip
  - gemma4/trailing-angle-bracket
  - gemma4/trailing-partial-marker
  - gemma4/unclosed-reasoning
  - gemma4/unicode-in-value
  - gemma4/value-types
  - gemma4/whitespace-in-value
  - glm-4.5/reasoning-then-call
  - glm-4.7/final-newline-in-value
  - glm-4.7/leading-space-in-value
  - glm-4.7/reasoning-then-call
  - harmony/no-tools-declared
  - harmony/reasoning-then-call
  - hermes/allowed-tools-other
  - hermes/bare-json-after-reasoning
  - hermes/big-integer
  - hermes/brace-in-value
  - hermes/call-after-code-fence
  - hermes/call-in-closed-reasoning
  - hermes/call-in-inline-code
  - hermes/characters-across-tokens
  - hermes/closing-braces-with-end-tag
  - hermes/closing-tag-in-value
  - hermes/compact-call
  - hermes/cut-before-closing-tag
  - hermes/cut-in-name
  - hermes/cut-in-open-reasoning
  - hermes/cut-in-reasoning
  - hermes/cut-in-second-call
  - hermes/cut-in-value
  - hermes/digits-in-string
  - hermes/drafted-call-then-call
  - hermes/empty-answer
  - hermes/empty-reasoning
  - hermes/empty-string
  - hermes/error-words-in-prose
  - hermes/event-syntax-in-prose
  - hermes/foreign-reasoning-markers
  - hermes/healing-off
  - hermes/history-arguments-broken
  - hermes/history-arguments-object
  - hermes/indented-json
  - hermes/json-in-string
  - hermes/json-object
  - hermes/json-sample-in-prose
  - hermes/json-schema
  - hermes/junk-in-call-block
  - hermes/leading-space-in-value
  - hermes/limit-after-call
  - hermes/long-argument
  - hermes/marker-in-prose
  - hermes/max-completion-tokens
  - hermes/max-tokens
  - hermes/name-as-parameter
  - hermes/name-extends-another
  - hermes/nested-values
  - hermes/no-arguments
  - hermes/no-tools-declared
  - hermes/null-as-string
  - hermes/odd-tool-name
  - hermes/open-reasoning
  - hermes/opening-tag-in-value
  - hermes/parallel-calls-off
  - hermes/parallel-calls
  - hermes/prose-before-call
  - hermes/prose-only
  - hermes/quotes-and-backslashes
  - hermes/reasoning-tags-in-value
  - hermes/reasoning-then-call
  - hermes/reasoning
  - hermes/repeated-token-in-prose
  - hermes/repeated-token-in-value
  - hermes/same-call-twice
  - hermes/single-call
  - hermes/split-markers
  - hermes/stop-across-tokens
  - hermes/stop-in-value
  - hermes/stop-near-miss
  - hermes/stop-prefix-at-limit
  - hermes/think-tags-in-prose
  - hermes/tool-choice-named-other
  - hermes/tool-choice-named
  - hermes/tool-choice-none
  - hermes/tool-choice-required
  - hermes/tool-round-trip
  - hermes/trailing-angle-bracket
  - hermes/trailing-partial-marker
  - hermes/two-choices
  - hermes/unclosed-reasoning
  - hermes/unicode-escapes
  - hermes/unicode-in-value
  - hermes/value-types
  - hermes/whitespace-in-value
  - kimi-k2/open-reasoning
  - kimi-k2/reasoning-then-call
  - laguna/reasoning-then-call
  - lfm2/quotes-and-backslashes
  - lfm2/reasoning-then-call
  - lfm2/value-types
  - llama3-json/json-answer
  - llama3-json/parallel-calls
  - llama3-json/single-call
  - llama3-json/split-character-at-start
  - mimo/any-of-object
  - mimo/bare-block-without-tools
  - mimo/big-integer
  - mimo/call-after-code-fence
  - mimo/call-in-closed-reasoning
  - mimo/call-in-unclosed-reasoning
  - mimo/characters-across-tokens
  - mimo/closing-tag-in-value
  - mimo/cut-in-name
  - mimo/cut-in-reasoning
  - mimo/cut-in-second-call
  - mimo/cut-in-value
  - mimo/digits-in-string
  - mimo/empty-reasoning
  - mimo/empty-string
  - mimo/enum-without-type
  - mimo/function-tag-in-value
  - mimo/json-in-string
  - mimo/leading-space-in-value
  - mimo/long-argument
  - mimo/markup-characters-in-value
  - mimo/max-completion-tokens
  - mimo/max-tokens
  - mimo/name-as-parameter
  - mimo/name-extends-another
  - mimo/nested-values
  - mimo/newlines-around-value
  - mimo/newlines-between-tags
  - mimo/no-arguments
  - mimo/no-tools-declared
  - mimo/null-as-string
  - mimo/nullable-string
  - mimo/nullable-types
  - mimo/odd-tool-name
  - mimo/open-reasoning
  - mimo/opening-tag-in-value
  - mimo/parallel-calls-off
  - mimo/parallel-calls
  - mimo/param-tag-with-attribute
  - mimo/prose-before-call
  - mimo/prose-only
  - mimo/quotes-and-backslashes
  - mimo/reasoning-tags-in-value
  - mimo/reasoning-then-call
  - mimo/reasoning
  - mimo/ref-object
  - mimo/repeated-token-in-value
  - mimo/same-call-twice
  - mimo/single-call
  - mimo/stop-across-tokens
  - mimo/tool-choice-named-other
  - mimo/tool-choice-named
  - mimo/tool-choice-none
  - mimo/tool-choice-required
  - mimo/tool-round-trip
  - mimo/trailing-angle-bracket
  - mimo/trailing-partial-marker
  - mimo/types-per-tool
  - mimo/unclosed-reasoning
  - mimo/unicode-in-value
  - mimo/value-types
  - mimo/whitespace-in-value
  - minimax-m2/single-call
  - mistral-args/reasoning-then-call
  - mistral-json/calls-with-ids
  - qwen3-xml/adjacent-calls
  - qwen3-xml/any-of-object
  - qwen3-xml/big-integer
  - qwen3-xml/call-after-code-fence
  - qwen3-xml/call-in-closed-reasoning
  - qwen3-xml/call-in-unclosed-reasoning
  - qwen3-xml/characters-across-tokens
  - qwen3-xml/closing-tag-in-value
  - qwen3-xml/compact-call
  - qwen3-xml/cut-in-name
  - qwen3-xml/cut-in-open-reasoning
  - qwen3-xml/cut-in-second-call
  - qwen3-xml/cut-in-value
  - qwen3-xml/digits-in-string
  - qwen3-xml/empty-string
  - qwen3-xml/enum-without-type
  - qwen3-xml/function-tag-in-value
  - qwen3-xml/json-in-string
  - qwen3-xml/junk-in-call-block
  - qwen3-xml/leading-space-in-value
  - qwen3-xml/long-argument
  - qwen3-xml/marker-in-prose-without-tools
  - qwen3-xml/marker-in-prose
  - qwen3-xml/marker-in-reasoning
  - qwen3-xml/marker-lookalike
  - qwen3-xml/markup-characters-in-value
  - qwen3-xml/max-completion-tokens
  - qwen3-xml/max-tokens
  - qwen3-xml/missing-opening-tag
  - qwen3-xml/name-as-parameter
  - qwen3-xml/name-extends-another
  - qwen3-xml/nested-values
  - qwen3-xml/no-arguments
  - qwen3-xml/no-tools-declared
  - qwen3-xml/no-wrapper
  - qwen3-xml/null-as-string
  - qwen3-xml/nullable-string
  - qwen3-xml/nullable-types
  - qwen3-xml/number-and-boolean
  - qwen3-xml/odd-tool-name
  - qwen3-xml/open-reasoning
  - qwen3-xml/opening-tag-in-value
  - qwen3-xml/parallel-calls-off
  - qwen3-xml/parallel-calls
  - qwen3-xml/parameter-tag-in-value
  - qwen3-xml/prose-before-call
  - qwen3-xml/prose-only
  - qwen3-xml/quoted-closing-tag-in-reasoning
  - qwen3-xml/quotes-and-backslashes
  - qwen3-xml/reasoning-tags-in-value
  - qwen3-xml/reasoning-then-call
  - qwen3-xml/ref-object
  - qwen3-xml/repeated-token-in-value
  - qwen3-xml/same-call-twice
  - qwen3-xml/single-call
  - qwen3-xml/stop-across-tokens
  - qwen3-xml/tool-choice-named-other
  - qwen3-xml/tool-choice-named
  - qwen3-xml/tool-choice-none
  - qwen3-xml/tool-choice-required
  - qwen3-xml/tool-round-trip
  - qwen3-xml/trailing-angle-bracket
  - qwen3-xml/trailing-partial-marker
  - qwen3-xml/types-per-tool
  - qwen3-xml/unicode-in-value
  - qwen3-xml/value-types
  - qwen3-xml/whitespace-in-value
  - seed-oss/parallel-calls
  - seed-oss/reasoning-opened-by-template
