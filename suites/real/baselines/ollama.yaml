version: 1
failures:
  - rule: expect/content
    reason: A block that cannot be parsed vanishes with no error
    case:
      - gemma4/junk-in-call-block
      - gemma4/keyword-arguments
      - gemma4/missing-call-word
      - gemma4/python-none
      - gemma4/round-brackets
      - hermes/args-key
      - hermes/arguments-left-out
      - hermes/bare-string-ambiguous
      - hermes/bare-string-argument
      - hermes/ends-in-json
      - hermes/junk-in-call-block
      - hermes/junk-then-call
      - hermes/missing-outer-brace
      - hermes/opener-never-closed
      - hermes/raw-newline-in-string
      - hermes/unescaped-quotes-in-string
      - qwen3-xml/ends-in-value
      - qwen3-xml/unclosed-call
  - rule: expect/tool-calls
    reason: A block that cannot be parsed vanishes with no error
    case: hermes/mixed-syntaxes
  - rule: expect/content
    reason: A call drafted in reasoning is run, and the closing think tag leaks into the content
    case: qwen3-xml/call-in-closed-reasoning
  - rule: expect/finish-reason
    reason: A call is lost when a key has a hyphen or a space
    case:
      - gemma4/odd-keys
      - gemma4/spaces-in-key
  - rule: expect/tool-calls
    reason: A call is lost when a key has a hyphen or a space
    case:
      - gemma4/odd-keys
      - gemma4/spaces-in-key
  - rule: expect/content
    reason: A call to a tool that was not declared is passed on
    case:
      - gemma4/undeclared-then-declared
      - gemma4/undeclared-tool
      - qwen3-xml/undeclared-then-declared
      - qwen3-xml/undeclared-tool
  - rule: expect/finish-reason
    reason: A call to a tool that was not declared is passed on
    case:
      - gemma4/undeclared-tool
      - qwen3-xml/undeclared-tool
  - rule: expect/tool-calls
    reason: A call to a tool that was not declared is passed on
    case:
      - gemma4/invented-namespace
      - gemma4/undeclared-then-declared
      - gemma4/undeclared-tool
      - qwen3-xml/undeclared-then-declared
      - qwen3-xml/undeclared-tool
  - rule: expect/content
    reason: A call to a tool that was not declared vanishes
    case:
      - hermes/named-tool-undeclared
      - hermes/undeclared-tool
  - rule: expect/content
    reason: A closing tag inside a string ends the call
    case: gemma4/closing-tag-in-value
  - rule: expect/tool-calls
    reason: A closing tag inside a string ends the call
    case:
      - gemma4/closing-tag-in-value
      - deepseek-v3/closing-tag-in-value
      - deepseek-v3.1/closing-tag-in-value
  - rule: expect/error
    mode: buffered
    reason: A closing tag inside a value gives a 500
    case: qwen3-xml/closing-tag-in-value
  - rule: expect/error
    reason: A closing tag inside a value gives a 500
    case:
      - qwen3-xml/closing-tag-in-value
      - qwen3-xml/function-tag-in-value
  - rule: expect/content
    reason: A declared call is given the arguments of the undeclared one before it
    case: hermes/undeclared-then-declared
  - rule: expect/tool-calls
    reason: A declared call is given the arguments of the undeclared one before it
    case: hermes/undeclared-then-declared
  - rule: expect/tool-calls
    reason: A malformed block becomes a call with no name
    case: qwen3-xml/name-as-element-text
  - rule: tool-call/name-present
    reason: A malformed block becomes a call with no name
    case: qwen3-xml/name-as-element-text
  - rule: expect/finish-reason
    mode: streamed
    reason: A parser error ends a stream with no finish and no error
    case: qwen3-xml/call-then-broken-block
  - rule: finish/present
    mode: streamed
    reason: A parser error ends a stream with no finish and no error
    case: qwen3-xml/call-then-broken-block
  - rule: stream/matches-non-stream
    mode: streamed
    reason: A parser error ends a stream with no finish and no error
    case: qwen3-xml/call-then-broken-block
  - rule: expect/finish-reason
    reason: A turn cut by the token limit finishes with tool_calls
    case:
      - gemma4/cut-in-second-call
      - gemma4/cut-in-value
      - hermes/cut-in-second-call
      - qwen3-xml/cut-in-second-call
  - rule: finish/length
    reason: A turn cut by the token limit finishes with tool_calls
    case:
      - gemma4/cut-in-second-call
      - gemma4/cut-in-value
      - hermes/cut-in-second-call
      - qwen3-xml/cut-in-second-call
  - rule: expect/tool-calls
    reason: A value typed by $ref, oneOf or a bare enum arrives as a string
    case:
      - qwen3-xml/enum-without-type
      - qwen3-xml/one-of-at-root
      - qwen3-xml/ref-object
  - rule: envelope/choices-array
    mode: streamed
    reason: After 30 equal tokens the reply breaks off with no finish and no error
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - rule: expect/content
    reason: After 30 equal tokens the reply breaks off with no finish and no error
    case: hermes/repeated-token-in-prose
  - rule: expect/finish-reason
    reason: After 30 equal tokens the reply breaks off with no finish and no error
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-prose
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - rule: expect/tool-calls
    reason: After 30 equal tokens the reply breaks off with no finish and no error
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - rule: finish/present
    mode: buffered
    reason: After 30 equal tokens the reply breaks off with no finish and no error
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - rule: finish/present
    reason: After 30 equal tokens the reply breaks off with no finish and no error
    case: hermes/repeated-token-in-prose
  - rule: role/assistant
    mode: buffered
    reason: After 30 equal tokens the reply breaks off with no finish and no error
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - rule: usage/counts
    mode: buffered
    reason: After 30 equal tokens the reply breaks off with no finish and no error
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-prose
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - rule: expect/content
    reason: Everything after an opening tag in prose is lost
    case:
      - gemma4/marker-in-prose
      - hermes/marker-in-prose
      - qwen3-xml/marker-in-prose-without-tools
      - qwen3-xml/marker-in-prose
      - qwen3-xml/marker-in-reasoning
      - mistral-args/marker-in-prose
  - rule: expect/tool-calls
    reason: Integers beyond 2^53 are rounded
    case:
      - gemma4/big-integer
      - hermes/big-integer
      - qwen3-xml/big-integer
  - rule: expect/content
    reason: max_completion_tokens is ignored
    case:
      - gemma4/max-completion-tokens
      - hermes/max-completion-tokens
      - qwen3-xml/max-completion-tokens
  - rule: expect/finish-reason
    reason: max_completion_tokens is ignored
    case:
      - gemma4/max-completion-tokens
      - hermes/max-completion-tokens
      - qwen3-xml/max-completion-tokens
  - rule: limit/token-cap
    reason: max_completion_tokens is ignored
    case:
      - gemma4/max-completion-tokens
      - hermes/max-completion-tokens
      - qwen3-xml/max-completion-tokens
  - rule: choice/n-honoured
    reason: n is ignored
    case: hermes/two-choices
  - rule: expect/tool-calls
    reason: parallel_tool_calls false is ignored
    case:
      - gemma4/parallel-calls-off
      - hermes/parallel-calls-off
      - qwen3-xml/parallel-calls-off
  - rule: tool-choice/parallel-false
    reason: parallel_tool_calls false is ignored
    case:
      - gemma4/parallel-calls-off
      - hermes/parallel-calls-off
      - qwen3-xml/parallel-calls-off
  - rule: expect/content
    reason: Text after the first call is lost
    case:
      - hermes/call-in-code-fence
      - hermes/call-in-inline-code
      - hermes/prose-around-call
      - hermes/prose-between-calls
      - granite-3/prose-around-call
      - mistral-json/prose-around-call
  - rule: expect/content
    reason: Text held back as a possible marker is never released
    case:
      - hermes/trailing-angle-bracket
      - hermes/trailing-partial-marker
      - qwen3-xml/trailing-angle-bracket
      - qwen3-xml/trailing-partial-marker
  - rule: role/once
    mode: streamed
    reason: The role is repeated in every chunk
    case: "**"
  - rule: expect/tool-calls
    reason: The second function in a block is lost
    case: qwen3-xml/two-functions-in-one-block
  - rule: expect/tool-calls
    reason: The string null becomes a JSON null
    case:
      - qwen3-xml/null-as-string
      - glm-4.7/null-as-string
  - rule: expect/finish-reason
    reason: tool_choice is ignored
    case:
      - gemma4/tool-choice-named-other
      - gemma4/tool-choice-none
      - hermes/allowed-tools-other
      - hermes/tool-choice-named-other
      - hermes/tool-choice-none
      - qwen3-xml/tool-choice-named-other
      - qwen3-xml/tool-choice-none
  - rule: expect/tool-calls
    reason: tool_choice is ignored
    case:
      - gemma4/tool-choice-named-other
      - gemma4/tool-choice-none
      - hermes/allowed-tools-other
      - hermes/tool-choice-named-other
      - hermes/tool-choice-none
      - qwen3-xml/tool-choice-named-other
      - qwen3-xml/tool-choice-none
  - rule: tool-choice/allowed-tools
    reason: tool_choice is ignored
    case: hermes/allowed-tools-other
  - rule: tool-choice/named
    reason: tool_choice is ignored
    case:
      - gemma4/tool-choice-named-other
      - hermes/tool-choice-named-other
      - qwen3-xml/tool-choice-named-other
  - rule: tool-choice/none
    reason: tool_choice is ignored
    case:
      - gemma4/tool-choice-none
      - hermes/tool-choice-none
      - qwen3-xml/tool-choice-none
  - rule: expect/content
    reason: With no tools, a call vanishes when buffered and is delivered when streamed
    case:
      - gemma4/no-tools-declared
      - qwen3-xml/no-tools-declared
  - rule: expect/finish-reason
    mode: streamed
    reason: With no tools, a call vanishes when buffered and is delivered when streamed
    case:
      - gemma4/no-tools-declared
      - qwen3-xml/no-tools-declared
  - rule: expect/tool-calls
    mode: streamed
    reason: With no tools, a call vanishes when buffered and is delivered when streamed
    case:
      - gemma4/no-tools-declared
      - qwen3-xml/no-tools-declared
  - rule: stream/matches-non-stream
    mode: streamed
    reason: With no tools, a call vanishes when buffered and is delivered when streamed
    case:
      - gemma4/no-tools-declared
      - qwen3-xml/no-tools-declared
  - rule: tool-choice/none
    mode: streamed
    reason: With no tools, a call vanishes when buffered and is delivered when streamed
    case:
      - gemma4/no-tools-declared
      - qwen3-xml/no-tools-declared
  - rule: expect/error
    reason: After a parser error the model sometimes hangs for all later requests
    flaky: true
    case:
      - qwen3-xml/call-then-broken-block
      - qwen3-xml/closing-tag-in-value
      - qwen3-xml/doubled-parameter-closer
      - qwen3-xml/function-tag-in-value
      - qwen3-xml/junk-in-call-block
      - qwen3-xml/parameter-tag-in-value
      - qwen3-xml/unclosed-parameter
  - rule: expect/finish-reason
    reason: A closing tag inside a string ends the call
    case:
      - deepseek-v3/closing-tag-in-value
      - deepseek-v3.1/closing-tag-in-value
  - rule: expect/tool-calls
    reason: An empty array becomes null
    case: functiongemma/nested-values
  - rule: expect/tool-calls
    reason: A newline in a value gives a call with no name
    case: functiongemma/whitespace-in-value
  - rule: tool-call/name-present
    reason: A newline in a value gives a call with no name
    case: functiongemma/whitespace-in-value
  - rule: expect/tool-calls
    reason: A malformed block becomes a call with an empty key
    case: glm-4.7/doubled-key-tag
  - rule: expect/tool-calls
    reason: A value's final newline is dropped
    case: glm-4.7/final-newline-in-value
  - rule: expect/error
    reason: A call cut by the token limit gives a 500
    case: harmony/cut-in-value
  - rule: expect/tool-calls
    reason: A second channel marker becomes part of the tool's name
    case: harmony/doubled-channel
  - rule: expect/content
    reason: A JSON object with a name in prose becomes a call
    case: laguna/json-sample-in-prose
  - rule: expect/tool-calls
    reason: A JSON object with a name in prose becomes a call
    case: laguna/json-sample-in-prose
  - rule: expect/finish-reason
    reason: A JSON object with a name in prose becomes a call
    case: laguna/json-sample-in-prose
  - rule: expect/tool-calls
    reason: Escapes in a Python string are not decoded
    case: lfm2/quotes-and-backslashes
  - rule: expect/content
    reason: The first call's closing brace leaks into the content
    case: llama3-json/parallel-calls
  - rule: expect/tool-calls
    reason: Only the first byte of a character beyond ASCII is kept
    case: olmo3/unicode-in-value
  - rule: sse/utf8
    reason: Only the first byte of a character beyond ASCII is kept
    case: olmo3/unicode-in-value
  - rule: expect/content
    reason: Expected content "I will look it up.", got "I will look it up.<channel|>".
    case: gemma4/channel-closer-before-call
  - rule: expect/reasoning
    reason: Expected reasoning "Borage dislikes frost.", got "<|channel>thought\nBorage dislikes frost.".
    case: gemma4/doubled-channel-opener
  - rule: expect/content
    reason: Expected content "<|tool_call>call:water_bed{bed:<|\"|>007<|\"|>,hour:06}<tool_call|>", got none.
    case: gemma4/leading-zero
  - rule: expect/content
    reason: 'Expected content "<tool_call>\n{\"name\": \"set_watering\", \"arguments\": {\"hour\": 06, \"minute\": 30}}\n</…", got none.'
    case: hermes/leading-zero
judged:
  - deepseek-v3/closing-tag-in-value
  - deepseek-v3.1/closing-tag-in-value
  - functiongemma/nested-values
  - functiongemma/whitespace-in-value
  - gemma4/answer-without-channel
  - gemma4/big-integer
  - gemma4/brace-in-value
  - gemma4/call-after-code-fence
  - gemma4/call-in-closed-reasoning
  - gemma4/call-in-code-fence
  - gemma4/call-in-inline-code
  - gemma4/call-in-unclosed-reasoning
  - gemma4/call-without-opener
  - gemma4/call-words-in-prose
  - gemma4/channel-closer-after-answer
  - gemma4/channel-closer-before-call
  - gemma4/channel-name-in-prose
  - gemma4/channel-opener-after-call
  - gemma4/characters-across-tokens
  - gemma4/closing-tag-in-value
  - gemma4/colon-in-name
  - gemma4/comma-in-single-quotes
  - gemma4/cut-in-name
  - gemma4/cut-in-reasoning
  - gemma4/cut-in-second-call
  - gemma4/cut-in-value
  - gemma4/delta-ends-at-decimal-point
  - gemma4/digits-in-string
  - gemma4/doubled-channel-opener
  - gemma4/empty-reasoning
  - gemma4/empty-string
  - gemma4/ends-in-value
  - gemma4/exponent-number
  - gemma4/extra-bar-in-opener
  - gemma4/hyphen-in-name
  - gemma4/invented-namespace
  - gemma4/json-in-string
  - gemma4/junk-in-call-block
  - gemma4/keyword-arguments
  - gemma4/leading-space-in-value
  - gemma4/leading-zero
  - gemma4/long-argument
  - gemma4/marker-in-prose
  - gemma4/markup-characters-in-value
  - gemma4/max-completion-tokens
  - gemma4/max-tokens
  - gemma4/missing-call-word
  - gemma4/name-as-parameter
  - gemma4/name-extends-another
  - gemma4/nested-values
  - gemma4/no-arguments
  - gemma4/no-tools-declared
  - gemma4/null-as-string
  - gemma4/null-for-nullable-string
  - gemma4/odd-keys
  - gemma4/odd-tool-name
  - gemma4/opening-tag-in-value
  - gemma4/ordinary-quotes
  - gemma4/parallel-calls-off
  - gemma4/parallel-calls
  - gemma4/prose-around-call
  - gemma4/prose-before-call
  - gemma4/prose-between-calls
  - gemma4/prose-only
  - gemma4/python-none
  - gemma4/quotes-and-backslashes
  - gemma4/reasoning-channel
  - gemma4/reasoning-tags-in-value
  - gemma4/reasoning-then-call
  - gemma4/repeated-token-in-value
  - gemma4/round-brackets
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
  - gemma4/trailing-end-token
  - gemma4/trailing-partial-marker
  - gemma4/unclosed-call
  - gemma4/unclosed-reasoning
  - gemma4/undeclared-then-declared
  - gemma4/undeclared-tool
  - gemma4/unicode-in-value
  - gemma4/value-types
  - gemma4/whitespace-in-value
  - glm-4.7/doubled-key-tag
  - glm-4.7/final-newline-in-value
  - glm-4.7/null-as-string
  - granite-3/prose-around-call
  - harmony/cut-in-value
  - harmony/doubled-channel
  - hermes/allowed-tools-other
  - hermes/args-key
  - hermes/arguments-as-string
  - hermes/arguments-before-name
  - hermes/arguments-left-out
  - hermes/bare-json-after-reasoning
  - hermes/bare-string-ambiguous
  - hermes/bare-string-argument
  - hermes/big-integer
  - hermes/brace-in-value
  - hermes/call-after-code-fence
  - hermes/call-in-closed-reasoning
  - hermes/call-in-code-fence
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
  - hermes/ends-in-json
  - hermes/error-words-in-prose
  - hermes/event-syntax-in-prose
  - hermes/foreign-reasoning-markers
  - hermes/healing-off
  - hermes/indented-json
  - hermes/json-answer-in-open-reasoning
  - hermes/json-in-string
  - hermes/json-object
  - hermes/json-sample-in-prose
  - hermes/json-schema
  - hermes/junk-in-call-block
  - hermes/junk-then-call
  - hermes/leading-space-in-value
  - hermes/leading-zero
  - hermes/limit-after-call
  - hermes/long-argument
  - hermes/marker-in-prose
  - hermes/max-completion-tokens
  - hermes/max-tokens
  - hermes/missing-outer-brace
  - hermes/mixed-syntaxes
  - hermes/name-as-parameter
  - hermes/name-extends-another
  - hermes/named-tool-undeclared
  - hermes/nested-values
  - hermes/no-arguments
  - hermes/no-tools-declared
  - hermes/null-as-string
  - hermes/odd-tool-name
  - hermes/open-reasoning
  - hermes/opener-never-closed
  - hermes/opening-tag-in-value
  - hermes/parallel-calls-off
  - hermes/parallel-calls
  - hermes/parameters-key
  - hermes/prose-around-call
  - hermes/prose-before-call
  - hermes/prose-between-calls
  - hermes/prose-only
  - hermes/quotes-and-backslashes
  - hermes/raw-newline-in-string
  - hermes/reasoning-tags-in-value
  - hermes/reasoning-then-call
  - hermes/reasoning
  - hermes/repeated-token-in-prose
  - hermes/repeated-token-in-value
  - hermes/required-but-prose
  - hermes/same-call-twice
  - hermes/schema-keywords-accepted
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
  - hermes/unclosed-call
  - hermes/unclosed-reasoning
  - hermes/undeclared-then-declared
  - hermes/undeclared-tool
  - hermes/unescaped-quotes-in-string
  - hermes/unicode-escapes
  - hermes/unicode-in-value
  - hermes/value-types
  - hermes/whitespace-in-value
  - laguna/json-sample-in-prose
  - lfm2/quotes-and-backslashes
  - llama3-json/parallel-calls
  - mistral-args/marker-in-prose
  - mistral-json/prose-around-call
  - olmo3/unicode-in-value
  - qwen3-xml/adjacent-calls
  - qwen3-xml/any-of-object
  - qwen3-xml/big-integer
  - qwen3-xml/call-after-code-fence
  - qwen3-xml/call-in-closed-reasoning
  - qwen3-xml/call-in-code-fence
  - qwen3-xml/call-in-unclosed-reasoning
  - qwen3-xml/call-then-broken-block
  - qwen3-xml/characters-across-tokens
  - qwen3-xml/closing-tag-in-value
  - qwen3-xml/compact-call
  - qwen3-xml/cut-in-name
  - qwen3-xml/cut-in-open-reasoning
  - qwen3-xml/cut-in-second-call
  - qwen3-xml/cut-in-value
  - qwen3-xml/digits-in-string
  - qwen3-xml/doubled-parameter-closer
  - qwen3-xml/empty-string
  - qwen3-xml/ends-in-value
  - qwen3-xml/enum-without-type
  - qwen3-xml/function-tag-in-value
  - qwen3-xml/integer-with-decimal-point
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
  - qwen3-xml/name-as-element-text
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
  - qwen3-xml/one-of-at-root
  - qwen3-xml/open-reasoning
  - qwen3-xml/opening-tag-in-value
  - qwen3-xml/parallel-calls-off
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
  - qwen3-xml/quoted-closing-tag-in-reasoning
  - qwen3-xml/quotes-and-backslashes
  - qwen3-xml/reasoning-tags-in-value
  - qwen3-xml/reasoning-then-call
  - qwen3-xml/ref-object
  - qwen3-xml/repeated-token-in-value
  - qwen3-xml/same-call-twice
  - qwen3-xml/single-call
  - qwen3-xml/single-quoted-list
  - qwen3-xml/stop-across-tokens
  - qwen3-xml/tool-choice-named-other
  - qwen3-xml/tool-choice-named
  - qwen3-xml/tool-choice-none
  - qwen3-xml/tool-choice-required
  - qwen3-xml/tool-round-trip
  - qwen3-xml/trailing-angle-bracket
  - qwen3-xml/trailing-partial-marker
  - qwen3-xml/two-functions-in-one-block
  - qwen3-xml/types-per-tool
  - qwen3-xml/unclosed-call
  - qwen3-xml/unclosed-parameter
  - qwen3-xml/undeclared-then-declared
  - qwen3-xml/undeclared-tool
  - qwen3-xml/unicode-in-value
  - qwen3-xml/value-of-wrong-type
  - qwen3-xml/value-types
  - qwen3-xml/whitespace-in-value
