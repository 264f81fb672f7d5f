version: 1
failures:
  - rule: stream/matches-non-stream
    mode: streamed
    reason: A think block is split off when buffered and left in the content when streamed
    case:
      - hermes/bare-json-after-reasoning
      - hermes/call-in-closed-reasoning
      - hermes/drafted-call-then-call
      - hermes/empty-reasoning
      - hermes/reasoning-then-call
      - hermes/reasoning
  - rule: stream/matches-non-stream
    mode: streamed
    reason: A null among the calls is an error when buffered and is skipped when streamed
    case: hermes/junk-call-entry
  - rule: stream/matches-non-stream
    mode: streamed
    reason: A streamed fragment whose id is a number is dropped, and the call or its name with it
    case: hermes/numeric-id
  - rule: tool-call/id-present
    reason: The upstream's missing or unusable call id is passed on
    case:
      - hermes/blank-id
      - hermes/empty-id
      - hermes/numeric-id
  - rule: tool-call/id-unique
    reason: The upstream's repeated call id is passed on
    case: hermes/duplicate-ids
  - rule: tool-call/id-present
    mode: streamed
    reason: The upstream's missing or unusable call id is passed on
    case:
      - hermes/missing-id
      - hermes/null-id
  - rule: expect/tool-calls
    mode: streamed
    reason: A streamed fragment whose id is a number is dropped, and the call or its name with it
    case: hermes/numeric-id
  - rule: finish/tool-calls-nonempty
    mode: streamed
    reason: A streamed fragment whose id is a number is dropped, and the call or its name with it
    case: hermes/numeric-id
  - rule: tool-call/name-present
    mode: streamed
    reason: A streamed fragment whose id is a number is dropped, and the call or its name with it
    case: hermes/numeric-id
  - rule: finish/present
    mode: streamed
    reason: With n = 2 only the first choice is finished
    case: hermes/two-choices
  - rule: expect/finish-reason
    mode: streamed
    reason: With n = 2 only the first choice is finished
    case: hermes/two-choices
judged:
  - hermes/allowed-tools-other
  - hermes/args-key
  - hermes/arguments-as-string
  - hermes/arguments-before-name
  - hermes/arguments-left-out
  - hermes/backend-allowed-tools
  - hermes/backend-big-integer
  - hermes/backend-call-with-text
  - hermes/backend-call
  - hermes/backend-cut-call
  - hermes/backend-freeform-call
  - hermes/backend-markup-in-value
  - hermes/backend-no-arguments
  - hermes/backend-parallel-calls-off
  - hermes/backend-parallel-calls
  - hermes/backend-reasoning-short-field
  - hermes/backend-reasoning-then-call
  - hermes/backend-reasoning
  - hermes/backend-round-trip
  - hermes/backend-same-call-twice
  - hermes/backend-several-rounds
  - hermes/backend-strict-schema
  - hermes/backend-tool-choice-named
  - hermes/backend-tool-choice-none
  - hermes/backend-tool-choice-required
  - hermes/backend-unicode
  - hermes/backend-usage
  - hermes/bare-json-after-reasoning
  - hermes/bare-string-ambiguous
  - hermes/bare-string-argument
  - hermes/big-integer
  - hermes/blank-id
  - hermes/brace-in-value
  - hermes/call-after-code-fence
  - hermes/call-in-closed-reasoning
  - hermes/call-in-code-fence
  - hermes/call-in-inline-code
  - hermes/characters-across-tokens
  - hermes/claude-code-error-result
  - hermes/claude-code-late-system
  - hermes/claude-code-result-blocks
  - hermes/claude-code-system-blocks
  - hermes/claude-code-text-after-results
  - hermes/claude-code-thinking-sent-back
  - hermes/closing-braces-with-end-tag
  - hermes/closing-tag-in-value
  - hermes/compact-call
  - hermes/content-parts
  - hermes/cut-before-closing-tag
  - hermes/cut-in-name
  - hermes/cut-in-reasoning
  - hermes/cut-in-second-call
  - hermes/cut-in-value
  - hermes/developer-role
  - hermes/digits-in-string
  - hermes/disconnect-in-call
  - hermes/disconnect-in-prose
  - hermes/doubled-arguments
  - hermes/drafted-call-then-call
  - hermes/duplicate-ids
  - hermes/echo
  - hermes/empty-answer
  - hermes/empty-id
  - hermes/empty-reasoning
  - hermes/empty-string
  - hermes/ends-in-json
  - hermes/error-after-backend-call
  - hermes/error-before-text
  - hermes/error-in-call
  - hermes/error-in-prose
  - hermes/error-with-internals
  - hermes/error-words-in-prose
  - hermes/event-syntax-in-prose
  - hermes/foreign-bare-block
  - hermes/foreign-reasoning-markers
  - hermes/freeform-call
  - hermes/freeform-round-trip
  - hermes/healing-off
  - hermes/history-arguments-broken
  - hermes/history-arguments-object
  - hermes/image-with-tools
  - hermes/images-across-turns
  - hermes/indented-json
  - hermes/json-in-string
  - hermes/json-object
  - hermes/json-sample-in-prose
  - hermes/json-schema
  - hermes/junk-call-entry
  - hermes/junk-in-call-block
  - hermes/junk-then-call
  - hermes/leading-space-in-value
  - hermes/leading-zero
  - hermes/limit-after-call
  - hermes/long-argument
  - hermes/marker-in-prose
  - hermes/markup-beside-backend-call
  - hermes/max-completion-tokens
  - hermes/max-tokens
  - hermes/missing-id
  - hermes/missing-outer-brace
  - hermes/mixed-syntaxes
  - hermes/name-as-parameter
  - hermes/name-extends-another
  - hermes/named-but-prose
  - hermes/named-tool-undeclared
  - hermes/nested-values
  - hermes/no-arguments
  - hermes/no-retry-after-backend-call
  - hermes/no-retry-after-call
  - hermes/no-retry-after-prose
  - hermes/no-retry-in-stream
  - hermes/no-retry-with-healing-off
  - hermes/no-tools-declared
  - hermes/null-as-string
  - hermes/null-id
  - hermes/numeric-id
  - hermes/odd-tool-name
  - hermes/opener-never-closed
  - hermes/opening-tag-in-value
  - hermes/parallel-calls-off
  - hermes/parallel-calls
  - hermes/parallel-round-trip
  - hermes/parameters-key
  - hermes/prose-around-call
  - hermes/prose-before-call
  - hermes/prose-between-calls
  - hermes/prose-only
  - hermes/quotes-and-backslashes
  - hermes/raw-newline-in-string
  - hermes/reasoning-in-history
  - hermes/reasoning-tags-in-value
  - hermes/reasoning-then-call
  - hermes/reasoning
  - hermes/repeated-token-in-prose
  - hermes/repeated-token-in-value
  - hermes/required-but-prose
  - hermes/response-format-reaches-model
  - hermes/retry-after-undeclared
  - hermes/retry-fails
  - hermes/retry-gives-prose
  - hermes/retry-gives-undeclared
  - hermes/retry-not-asked
  - hermes/retry-parallel-calls-off
  - hermes/retry-still-broken
  - hermes/retry-succeeds
  - hermes/retry-usage-of-winner
  - hermes/same-call-next-turn
  - hermes/same-call-twice
  - hermes/schema-keywords-accepted
  - hermes/server-tools-flag
  - hermes/several-rounds
  - hermes/single-call
  - hermes/split-markers
  - hermes/stop-across-tokens
  - hermes/stop-in-value
  - hermes/stop-near-miss
  - hermes/stop-prefix-at-limit
  - hermes/text-around-image
  - hermes/think-tags-in-prose
  - hermes/tool-choice-named-other
  - hermes/tool-choice-named
  - hermes/tool-choice-none
  - hermes/tool-choice-required
  - hermes/tool-history-choice-none
  - hermes/tool-history-without-tools
  - hermes/tool-history
  - hermes/tool-result-parts
  - hermes/tool-round-trip
  - hermes/tools-reach-model
  - hermes/trailing-angle-bracket
  - hermes/trailing-partial-marker
  - hermes/two-choices
  - hermes/unclosed-call
  - hermes/unclosed-reasoning
  - hermes/undeclared-then-declared
  - hermes/undeclared-tool
  - hermes/unescaped-quotes-in-string
  - hermes/unicode-escapes
  - hermes/unicode-in-value
  - hermes/usage-with-call
  - hermes/valid-id
  - hermes/value-types
  - hermes/whitespace-in-value
