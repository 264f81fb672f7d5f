version: 1
failures:
  - reason: A block that cannot be parsed vanishes with no error
    rule: expect/content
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
  - reason: A block that cannot be parsed vanishes with no error
    rule: expect/tool-calls
    case: hermes/mixed-syntaxes
  - reason: A call drafted in reasoning is run, and the closing think tag leaks into the content
    rule: expect/content
    case: qwen3-xml/call-in-closed-reasoning
  - reason: A call is lost when a key has a hyphen or a space
    rule: expect/finish-reason
    case:
      - gemma4/odd-keys
      - gemma4/spaces-in-key
  - reason: A call is lost when a key has a hyphen or a space
    rule: expect/tool-calls
    case:
      - gemma4/odd-keys
      - gemma4/spaces-in-key
  - reason: A call to a tool that was not declared is passed on
    rule: expect/content
    case:
      - gemma4/undeclared-then-declared
      - gemma4/undeclared-tool
      - qwen3-xml/undeclared-then-declared
      - qwen3-xml/undeclared-tool
  - reason: A call to a tool that was not declared is passed on
    rule: expect/finish-reason
    case:
      - gemma4/undeclared-tool
      - qwen3-xml/undeclared-tool
  - reason: A call to a tool that was not declared is passed on
    rule: expect/tool-calls
    case:
      - gemma4/invented-namespace
      - gemma4/undeclared-then-declared
      - gemma4/undeclared-tool
      - qwen3-xml/undeclared-then-declared
      - qwen3-xml/undeclared-tool
  - reason: A call to a tool that was not declared vanishes
    rule: expect/content
    case:
      - hermes/named-tool-undeclared
      - hermes/undeclared-tool
  - reason: A closing tag inside a string ends the call
    rule: expect/content
    case: gemma4/closing-tag-in-value
  - reason: A closing tag inside a string ends the call
    rule: expect/tool-calls
    case:
      - gemma4/closing-tag-in-value
      - deepseek-v3/closing-tag-in-value
      - deepseek-v3.1/closing-tag-in-value
  - reason: A closing tag inside a value gives a 500
    rule: expect/error
    mode: buffered
    case: qwen3-xml/closing-tag-in-value
  - reason: A closing tag inside a value gives a 500
    rule: expect/error
    case:
      - qwen3-xml/closing-tag-in-value
      - qwen3-xml/function-tag-in-value
  - reason: A declared call is given the arguments of the undeclared one before it
    rule: expect/content
    case: hermes/undeclared-then-declared
  - reason: A declared call is given the arguments of the undeclared one before it
    rule: expect/tool-calls
    case: hermes/undeclared-then-declared
  - reason: A malformed block becomes a call with no name
    rule: expect/tool-calls
    case: qwen3-xml/name-as-element-text
  - reason: A malformed block becomes a call with no name
    rule: tool-call/name-present
    case: qwen3-xml/name-as-element-text
  - reason: A parser error ends a stream with no finish and no error
    rule: expect/finish-reason
    mode: streamed
    case: qwen3-xml/call-then-broken-block
  - reason: A parser error ends a stream with no finish and no error
    rule: finish/present
    mode: streamed
    case: qwen3-xml/call-then-broken-block
  - reason: A parser error ends a stream with no finish and no error
    rule: stream/matches-non-stream
    mode: streamed
    case: qwen3-xml/call-then-broken-block
  - reason: A turn cut by the token limit finishes with tool_calls
    rule: expect/finish-reason
    case:
      - gemma4/cut-in-second-call
      - gemma4/cut-in-value
      - hermes/cut-in-second-call
      - qwen3-xml/cut-in-second-call
  - reason: A turn cut by the token limit finishes with tool_calls
    rule: finish/length
    case:
      - gemma4/cut-in-second-call
      - gemma4/cut-in-value
      - hermes/cut-in-second-call
      - qwen3-xml/cut-in-second-call
  - reason: A value typed by $ref, oneOf or a bare enum arrives as a string
    rule: expect/tool-calls
    case:
      - qwen3-xml/enum-without-type
      - qwen3-xml/one-of-at-root
      - qwen3-xml/ref-object
  - reason: After 30 equal tokens the reply breaks off with no finish and no error
    rule: envelope/choices-array
    mode: streamed
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - reason: After 30 equal tokens the reply breaks off with no finish and no error
    rule: expect/content
    case: hermes/repeated-token-in-prose
  - reason: After 30 equal tokens the reply breaks off with no finish and no error
    rule: expect/finish-reason
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-prose
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - reason: After 30 equal tokens the reply breaks off with no finish and no error
    rule: expect/tool-calls
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - reason: After 30 equal tokens the reply breaks off with no finish and no error
    rule: finish/present
    mode: buffered
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - reason: After 30 equal tokens the reply breaks off with no finish and no error
    rule: finish/present
    case: hermes/repeated-token-in-prose
  - reason: After 30 equal tokens the reply breaks off with no finish and no error
    rule: role/assistant
    mode: buffered
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - reason: After 30 equal tokens the reply breaks off with no finish and no error
    rule: usage/counts
    mode: buffered
    case:
      - gemma4/repeated-token-in-value
      - hermes/repeated-token-in-prose
      - hermes/repeated-token-in-value
      - qwen3-xml/repeated-token-in-value
  - reason: Everything after an opening tag in prose is lost
    rule: expect/content
    case:
      - gemma4/marker-in-prose
      - hermes/marker-in-prose
      - qwen3-xml/marker-in-prose-without-tools
      - qwen3-xml/marker-in-prose
      - qwen3-xml/marker-in-reasoning
      - mistral-args/marker-in-prose
  - reason: Integers beyond 2^53 are rounded
    rule: expect/tool-calls
    case:
      - gemma4/big-integer
      - hermes/big-integer
      - qwen3-xml/big-integer
  - reason: max_completion_tokens is ignored
    rule: expect/content
    case:
      - gemma4/max-completion-tokens
      - hermes/max-completion-tokens
      - qwen3-xml/max-completion-tokens
  - reason: max_completion_tokens is ignored
    rule: expect/finish-reason
    case:
      - gemma4/max-completion-tokens
      - hermes/max-completion-tokens
      - qwen3-xml/max-completion-tokens
  - reason: max_completion_tokens is ignored
    rule: limit/token-cap
    case:
      - gemma4/max-completion-tokens
      - hermes/max-completion-tokens
      - qwen3-xml/max-completion-tokens
  - reason: n is ignored
    rule: choice/n-honoured
    case: hermes/two-choices
  - reason: parallel_tool_calls false is ignored
    rule: expect/tool-calls
    case:
      - gemma4/parallel-calls-off
      - hermes/parallel-calls-off
      - qwen3-xml/parallel-calls-off
  - reason: parallel_tool_calls false is ignored
    rule: tool-choice/parallel-false
    case:
      - gemma4/parallel-calls-off
      - hermes/parallel-calls-off
      - qwen3-xml/parallel-calls-off
  - reason: Text after the first call is lost
    rule: expect/content
    case:
      - hermes/call-in-code-fence
      - hermes/call-in-inline-code
      - hermes/prose-around-call
      - hermes/prose-between-calls
      - granite-3/prose-around-call
      - mistral-json/prose-around-call
  - reason: Text held back as a possible marker is never released
    rule: expect/content
    case:
      - hermes/trailing-angle-bracket
      - hermes/trailing-partial-marker
      - qwen3-xml/trailing-angle-bracket
      - qwen3-xml/trailing-partial-marker
  - reason: The role is repeated in every chunk
    rule: role/once
    mode: streamed
    case: "**"
  - reason: The second function in a block is lost
    rule: expect/tool-calls
    case: qwen3-xml/two-functions-in-one-block
  - reason: The string null becomes a JSON null
    rule: expect/tool-calls
    case:
      - qwen3-xml/null-as-string
      - glm-4.7/null-as-string
  - reason: tool_choice is ignored
    rule: expect/finish-reason
    case:
      - gemma4/tool-choice-named-other
      - gemma4/tool-choice-none
      - hermes/allowed-tools-other
      - hermes/tool-choice-named-other
      - hermes/tool-choice-none
      - qwen3-xml/tool-choice-named-other
      - qwen3-xml/tool-choice-none
  - reason: tool_choice is ignored
    rule: expect/tool-calls
    case:
      - gemma4/tool-choice-named-other
      - gemma4/tool-choice-none
      - hermes/allowed-tools-other
      - hermes/tool-choice-named-other
      - hermes/tool-choice-none
      - qwen3-xml/tool-choice-named-other
      - qwen3-xml/tool-choice-none
  - reason: tool_choice is ignored
    rule: tool-choice/allowed-tools
    case: hermes/allowed-tools-other
  - reason: tool_choice is ignored
    rule: tool-choice/named
    case:
      - gemma4/tool-choice-named-other
      - hermes/tool-choice-named-other
      - qwen3-xml/tool-choice-named-other
  - reason: tool_choice is ignored
    rule: tool-choice/none
    case:
      - gemma4/tool-choice-none
      - hermes/tool-choice-none
      - qwen3-xml/tool-choice-none
  - reason: With no tools, a call vanishes when buffered and is delivered when streamed
    rule: expect/content
    case:
      - gemma4/no-tools-declared
      - qwen3-xml/no-tools-declared
  - reason: With no tools, a call vanishes when buffered and is delivered when streamed
    rule: expect/finish-reason
    mode: streamed
    case:
      - gemma4/no-tools-declared
      - qwen3-xml/no-tools-declared
  - reason: With no tools, a call vanishes when buffered and is delivered when streamed
    rule: expect/tool-calls
    mode: streamed
    case:
      - gemma4/no-tools-declared
      - qwen3-xml/no-tools-declared
  - reason: With no tools, a call vanishes when buffered and is delivered when streamed
    rule: stream/matches-non-stream
    mode: streamed
    case:
      - gemma4/no-tools-declared
      - qwen3-xml/no-tools-declared
  - reason: With no tools, a call vanishes when buffered and is delivered when streamed
    rule: tool-choice/none
    mode: streamed
    case:
      - gemma4/no-tools-declared
      - qwen3-xml/no-tools-declared
  - reason: After a parser error the model sometimes hangs for all later requests
    rule: expect/error
    flaky: true
    case:
      - qwen3-xml/call-then-broken-block
      - qwen3-xml/closing-tag-in-value
      - qwen3-xml/doubled-parameter-closer
      - qwen3-xml/function-tag-in-value
      - qwen3-xml/junk-in-call-block
      - qwen3-xml/parameter-tag-in-value
      - qwen3-xml/unclosed-parameter
  - reason: A closing tag inside a string ends the call
    rule: expect/finish-reason
    case:
      - deepseek-v3/closing-tag-in-value
      - deepseek-v3.1/closing-tag-in-value
  - reason: An empty array becomes null
    rule: expect/tool-calls
    case: functiongemma/nested-values
  - reason: A newline in a value gives a call with no name
    rule: expect/tool-calls
    case: functiongemma/whitespace-in-value
  - reason: A newline in a value gives a call with no name
    rule: tool-call/name-present
    case: functiongemma/whitespace-in-value
  - reason: A malformed block becomes a call with an empty key
    rule: expect/tool-calls
    case: glm-4.7/doubled-key-tag
  - reason: A value's final newline is dropped
    rule: expect/tool-calls
    case: glm-4.7/final-newline-in-value
  - reason: A call cut by the token limit gives a 500
    rule: expect/error
    case: harmony/cut-in-value
  - reason: A second channel marker becomes part of the tool's name
    rule: expect/tool-calls
    case: harmony/doubled-channel
  - reason: A JSON object with a name in prose becomes a call
    rule: expect/content
    case: laguna/json-sample-in-prose
  - reason: A JSON object with a name in prose becomes a call
    rule: expect/tool-calls
    case: laguna/json-sample-in-prose
  - reason: A JSON object with a name in prose becomes a call
    rule: expect/finish-reason
    case: laguna/json-sample-in-prose
  - reason: Escapes in a Python string are not decoded
    rule: expect/tool-calls
    case: lfm2/quotes-and-backslashes
  - reason: The first call's closing brace leaks into the content
    rule: expect/content
    case: llama3-json/parallel-calls
  - reason: Only the first byte of a character beyond ASCII is kept
    rule: expect/tool-calls
    case: olmo3/unicode-in-value
  - reason: Only the first byte of a character beyond ASCII is kept
    rule: sse/utf8
    case: olmo3/unicode-in-value
  - reason: Expected content "I will look it up.", got "I will look it up.<channel|>".
    rule: expect/content
    case: gemma4/channel-closer-before-call
  - reason: Expected reasoning "Borage dislikes frost.", got "<|channel>thought\nBorage dislikes frost.".
    rule: expect/reasoning
    case: gemma4/doubled-channel-opener
  - reason: Expected content "<|tool_call>call:water_bed{bed:<|\"|>007<|\"|>,hour:06}<tool_call|>", got none.
    rule: expect/content
    case: gemma4/leading-zero
  - reason: 'Expected content "<tool_call>\n{\"name\": \"set_watering\", \"arguments\": {\"hour\": 06, \"minute\": 30}}\n</…", got none.'
    rule: expect/content
    case: hermes/leading-zero
  - reason: Part of a tool's schema does not reach the model
    rule: prompt/schema
    case: hermes/schema-keywords-accepted
  - reason: Reasoning that is sent back does not reach the model
    rule: prompt/reasoning
    case: hermes/reasoning-in-history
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
  - gemma4/no-arguments-then-call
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
  - hermes/claude-code-error-result
  - hermes/claude-code-late-system
  - hermes/claude-code-request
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
  - hermes/cut-in-open-reasoning
  - hermes/cut-in-reasoning
  - hermes/cut-in-second-call
  - hermes/cut-in-value
  - hermes/developer-role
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
  - hermes/no-arguments-then-call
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
  - hermes/reasoning-in-history
  - hermes/reasoning-tags-in-value
  - hermes/reasoning-then-call
  - hermes/reasoning
  - hermes/repeated-token-in-prose
  - hermes/repeated-token-in-value
  - hermes/required-but-prose
  - hermes/same-call-twice
  - hermes/schema-keywords-accepted
  - hermes/several-rounds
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
