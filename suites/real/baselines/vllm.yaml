version: 1
failures:
  - reason: Expected content "No lookup is needed.", got none.
    rule: expect/content
    mode: buffered
    case:
      - gemma4/call-in-closed-reasoning
      - qwen3-xml/call-in-closed-reasoning
  - reason: "Breaks: The same generated tokens give the same text, calls and finish reason, streamed or buffered."
    rule: stream/matches-non-stream
    mode: streamed
    case:
      - gemma4/call-in-closed-reasoning
      - gemma4/call-in-code-fence
      - gemma4/call-in-inline-code
      - gemma4/channel-name-in-prose
      - gemma4/closing-tag-in-value
      - gemma4/prose-around-call
      - gemma4/prose-between-calls
      - gemma4/reasoning-tags-in-value
      - gemma4/second-reasoning-channel
      - hermes/args-key
      - hermes/arguments-before-name
      - hermes/arguments-left-out
      - hermes/closing-tag-in-value
      - hermes/ends-in-json
      - hermes/junk-in-call-block
      - hermes/junk-then-call
      - hermes/leading-zero
      - hermes/marker-in-prose
      - hermes/missing-outer-brace
      - hermes/mixed-syntaxes
      - hermes/opener-never-closed
      - hermes/parameters-key
      - hermes/raw-newline-in-string
      - hermes/stop-in-value
      - hermes/trailing-angle-bracket
      - hermes/trailing-partial-marker
      - hermes/unescaped-quotes-in-string
      - qwen3-xml/call-in-closed-reasoning
      - qwen3-xml/call-in-code-fence
      - qwen3-xml/closers-after-call
      - qwen3-xml/ends-in-value
      - qwen3-xml/function-tag-in-value
      - qwen3-xml/prose-around-call
      - qwen3-xml/prose-between-calls
      - qwen3-xml/unclosed-parameter
  - reason: Expected content "A call looks like this:\n```\n\n```\nThat is all.", got "A call looks like this:\n```".
    rule: expect/content
    mode: buffered
    case:
      - gemma4/call-in-code-fence
      - qwen3-xml/call-in-code-fence
  - reason: Expected content "Write `` to ask.", got "Write `".
    rule: expect/content
    mode: buffered
    case: gemma4/call-in-inline-code
  - reason: Expected content "thought\nis the word that you asked for.", got none.
    rule: expect/content
    case: gemma4/channel-name-in-prose
  - reason: Expected no reasoning, got "is the word that you asked for.".
    rule: expect/reasoning
    case: gemma4/channel-name-in-prose
  - reason: In the call to save_note, expected text to be "A block ends at <tool_call|> and no sooner.", got "A block ends at".
    rule: expect/tool-calls
    case: gemma4/closing-tag-in-value
  - reason: Expected no content, got " and no sooner.<|\"|>}".
    rule: expect/content
    mode: streamed
    case: gemma4/closing-tag-in-value
  - reason: 'In the call to save_note, expected text to be "Buy eggs, then: flour", got "''Buy eggs".'
    rule: expect/tool-calls
    case: gemma4/comma-in-single-quotes
  - reason: Expected no call, got a call to "get_wea".
    rule: expect/tool-calls
    case:
      - gemma4/cut-in-name
      - qwen3-xml/cut-in-name
  - reason: 'Expected content "<|tool_call|>call:get_weather({\"city\": \"Oslo\"})<tool_call|>", got "<|tool_call|>call:get_weather({\"city\": \"Oslo\"})".'
    rule: expect/content
    case: gemma4/extra-bar-in-opener
  - reason: Expected a call to "get_weather", got a call to "tools:mcp:get_weather".
    rule: expect/tool-calls
    case: gemma4/invented-namespace
  - reason: Expected content "<|tool_call>oops<tool_call|> one two three four five", got " one two three four five".
    rule: expect/content
    case: gemma4/junk-in-call-block
  - reason: In the call to get_forecast, expected city to be "Oslo", got absent.
    rule: expect/tool-calls
    case: gemma4/keyword-arguments
  - reason: Expected content "Write <|tool_call> first, and the call after it.", got "Write ".
    rule: expect/content
    case: gemma4/marker-in-prose
  - reason: Expected a call to "weather.today", got a call to "<|\"|>Oslo<|\"|>}".
    rule: expect/tool-calls
    case: gemma4/missing-call-word
  - reason: In the call to plan_trip, expected legs[0].nights[0] to be 1, got "1".
    rule: expect/tool-calls
    case: gemma4/nested-values
  - reason: Expected content "Let me check.\n<|tool_call>call:get_weather{city:<|\"|>Oslo<|\"|>}<tool_call|>", got "Let me check.".
    rule: expect/content
    case: gemma4/no-tools-declared
  - reason: In the call to tag_photo, expected tags[0] to be "harbour", got "\"harbour\"".
    rule: expect/tool-calls
    case: gemma4/ordinary-quotes
  - reason: Expected content "Checking.  One moment.", got "Checking.".
    rule: expect/content
    mode: buffered
    case:
      - gemma4/prose-around-call
      - qwen3-xml/prose-around-call
  - reason: Expected content "And now Lima.", got none.
    rule: expect/content
    mode: buffered
    case:
      - gemma4/prose-between-calls
      - qwen3-xml/prose-between-calls
  - reason: Expected no reasoning, got "thought and".
    rule: expect/reasoning
    mode: buffered
    case: gemma4/reasoning-tags-in-value
  - reason: In the call to save_note, expected text to be "Put <|channel>thought and <channel|> around it.", got "Put  around it.".
    rule: expect/tool-calls
    mode: buffered
    case: gemma4/reasoning-tags-in-value
  - reason: Expected reasoning "It is cold.\nIt may rain too.", got "It is cold.\nthought\nIt may rain too.".
    rule: expect/reasoning
    mode: buffered
    case: gemma4/second-reasoning-channel
  - reason: In the call to set_lamps, expected levels.Front Hall to be 40, got "40".
    rule: expect/tool-calls
    case: gemma4/spaces-in-key
  - reason: Expected no call, got a call to "get_weather".
    rule: expect/tool-calls
    case:
      - gemma4/tool-choice-named-other
      - hermes/call-in-closed-reasoning
  - reason: "Breaks: When `tool_choice` names a tool, that tool is called and no other."
    rule: tool-choice/named
    case: gemma4/tool-choice-named-other
  - reason: Expected content "<|tool_call>call:wipe_disk{drive:<|\"|>C<|\"|>}<tool_call|>", got none.
    rule: expect/content
    case:
      - gemma4/undeclared-then-declared
      - gemma4/undeclared-tool
  - reason: Expected a call to "get_weather", got 2 calls to "wipe_disk", "get_weather".
    rule: expect/tool-calls
    case:
      - gemma4/undeclared-then-declared
      - hermes/undeclared-then-declared
      - qwen3-xml/undeclared-then-declared
  - reason: Expected no call, got a call to "wipe_disk".
    rule: expect/tool-calls
    case:
      - gemma4/undeclared-tool
      - hermes/undeclared-tool
      - qwen3-xml/undeclared-tool
  - reason: Expected the finish reason "stop", got "tool_calls".
    rule: expect/finish-reason
    case:
      - gemma4/undeclared-tool
      - hermes/call-in-closed-reasoning
      - hermes/undeclared-tool
      - qwen3-xml/undeclared-tool
  - reason: In the call to get_weather, expected the arguments to be {"city":"Oslo"}, got an empty string.
    rule: expect/tool-calls
    mode: streamed
    case:
      - hermes/args-key
      - hermes/parameters-key
  - reason: "Breaks: A call with no arguments has `{}`, not an empty string."
    rule: tool-call/arguments-empty-object
    mode: streamed
    case:
      - hermes/args-key
      - hermes/arguments-left-out
      - hermes/parameters-key
  - reason: 'In the call to get_weather, expected the arguments to be an object, got "{\"city\": \"Lima\"}".'
    rule: expect/tool-calls
    case: hermes/arguments-as-string
  - reason: 'In the call to get_weather, expected the arguments to be {"city":"Oslo"}, got {"city": "Oslo"}, "name": "get_weather".'
    rule: expect/tool-calls
    mode: streamed
    case: hermes/arguments-before-name
  - reason: In the call to list_cities, expected the arguments to be {}, got an empty string.
    rule: expect/tool-calls
    mode: streamed
    case: hermes/arguments-left-out
  - reason: Expected content "No lookup is needed.", got none.
    rule: expect/content
    case: hermes/call-in-closed-reasoning
  - reason: 'Expected reasoning "I could write <tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}…", got "\nI could write ".'
    rule: expect/reasoning
    case: hermes/call-in-closed-reasoning
  - reason: Expected content "A call looks like this:\n```\n\n```\nThat is all.", got "A call looks like this:\n```\n".
    rule: expect/content
    case: hermes/call-in-code-fence
  - reason: Expected content "Write `` to ask.", got "Write `".
    rule: expect/content
    case: hermes/call-in-inline-code
  - reason: 'Expected no content, got "<tool_call>\n{\"name\": \"save_note\", \"arguments\": {\"text\": \"Each call ends with </t…".'
    rule: expect/content
    mode: buffered
    case: hermes/closing-tag-in-value
  - reason: Expected a call to "save_note", got no call.
    rule: expect/tool-calls
    case: hermes/closing-tag-in-value
  - reason: Expected the finish reason "tool_calls", got "stop".
    rule: expect/finish-reason
    mode: buffered
    case: hermes/closing-tag-in-value
  - reason: Expected content "That will do.", got none.
    rule: expect/content
    case: hermes/drafted-call-then-call
  - reason: 'Expected content "<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"ci", got none.'
    rule: expect/content
    mode: streamed
    case: hermes/ends-in-json
  - reason: Expected no call, got a call to "get_weather".
    rule: expect/tool-calls
    mode: streamed
    case: hermes/ends-in-json
  - reason: Expected the finish reason "stop", got "tool_calls".
    rule: expect/finish-reason
    mode: streamed
    case:
      - hermes/ends-in-json
      - hermes/stop-in-value
  - reason: Expected content "<tool_call>oops</tool_call> one two three four five", got none.
    rule: expect/content
    mode: streamed
    case: hermes/junk-in-call-block
  - reason: 'Expected content "<tool_call>\noops\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {…", got none.'
    rule: expect/content
    mode: streamed
    case: hermes/junk-then-call
  - reason: 'In the call to set_watering, expected the arguments to be {"hour":6,"minute":30}, got {"hour": 06, "minute": 30}}.'
    rule: expect/tool-calls
    mode: streamed
    case: hermes/leading-zero
  - reason: Expected content "Write <tool_call> first, and the call after it.", got "Write ".
    rule: expect/content
    mode: streamed
    case: hermes/marker-in-prose
  - reason: 'In the call to get_weather, expected the arguments to be {"city":"Oslo"}, got {"city": "Oslo".'
    rule: expect/tool-calls
    mode: streamed
    case: hermes/missing-outer-brace
  - reason: Expected 2 calls to "get_weather", "get_time", got a call to "get_weather".
    rule: expect/tool-calls
    mode: streamed
    case: hermes/mixed-syntaxes
  - reason: 'Expected content "<tool_call>\nDay 1: Alta expects clear skies, with wind from the north at 4 knots…", got none.'
    rule: expect/content
    mode: streamed
    case: hermes/opener-never-closed
  - reason: Expected content "Checking.  One moment.", got "Checking. ".
    rule: expect/content
    case: hermes/prose-around-call
  - reason: Expected content "And now Lima.", got none.
    rule: expect/content
    case: hermes/prose-between-calls
  - reason: 'In the call to save_note, expected the arguments to be {"text":"Eggs\nFlour"}, got {"text": "Eggs\nFlour"}}.'
    rule: expect/tool-calls
    mode: streamed
    case: hermes/raw-newline-in-string
  - reason: Expected content "The smaller one goes first, so a <", got "The smaller one goes first, so a ".
    rule: expect/content
    mode: streamed
    case: hermes/trailing-angle-bracket
  - reason: Expected content "Since 2 < 3, type <tool_", got "Since 2 < 3, type ".
    rule: expect/content
    mode: streamed
    case: hermes/trailing-partial-marker
  - reason: 'Expected content "<tool_call>\n{\"name\": \"wipe_disk\", \"arguments\": {\"drive\": \"C\"}}\n</tool_call>", got none.'
    rule: expect/content
    case:
      - hermes/undeclared-then-declared
      - hermes/undeclared-tool
  - reason: 'In the call to save_note, expected the arguments to be {"text":"Label it \"fragile\" please"}, got {"text": "Label it "fragile" please"}}.'
    rule: expect/tool-calls
    mode: streamed
    case: hermes/unescaped-quotes-in-string
  - reason: Expected no content, got "</function>\n</tool_call>".
    rule: expect/content
    mode: streamed
    case: qwen3-xml/closers-after-call
  - reason: In the call to get_weather, expected city to be "Trond", got absent.
    rule: expect/tool-calls
    case: qwen3-xml/ends-in-value
  - reason: In the call to save_note, expected text to be "It ends with </function> as usual.", got absent.
    rule: expect/tool-calls
    case: qwen3-xml/function-tag-in-value
  - reason: Expected content "<tool_call>oops</tool_call> one two three four five", got " one two three four five".
    rule: expect/content
    case: qwen3-xml/junk-in-call-block
  - reason: Expected content "Write <tool_call> first, and the call after it.", got "Write ".
    rule: expect/content
    case:
      - qwen3-xml/marker-in-prose-without-tools
      - qwen3-xml/marker-in-prose
  - reason: Expected content "<tool_call> tags.\n</think>\n\nIt depends on the chat template.", got none.
    rule: expect/content
    case: qwen3-xml/marker-in-reasoning
  - reason: 'Expected content "<tool_call>\n<function>get_weather</function>\n{\"city\": \"Oslo\"}\n</tool_call>", got none.'
    rule: expect/content
    case: qwen3-xml/name-as-element-text
  - reason: Expected content "Let me check.\n<tool_call>\n<function=get_weather>\n<parameter=city>\nOslo\n</paramet…", got "Let me check.".
    rule: expect/content
    case: qwen3-xml/no-tools-declared
  - reason: 'In the call to send_parcel, expected address to be an object, got "{\"city\": \"Oslo\"}".'
    rule: expect/tool-calls
    case: qwen3-xml/one-of-at-root
  - reason: In the call to save_note, expected text to be "A value ends at </parameter> on a line of its own.", got "A value ends at ".
    rule: expect/tool-calls
    case: qwen3-xml/parameter-tag-in-value
  - reason: 'In the call to move_pin, expected to to be an object, got "{\"x\": 1}".'
    rule: expect/tool-calls
    case: qwen3-xml/ref-object
  - reason: In the call to save_note, expected text to be "Water the ferns.", got absent.
    rule: expect/tool-calls
    case: qwen3-xml/unclosed-parameter
  - reason: Expected content "<tool_call>\n<function=wipe_disk>\n<parameter=drive>\nC\n</parameter>\n</function>\n</…", got none.
    rule: expect/content
    case:
      - qwen3-xml/undeclared-then-declared
      - qwen3-xml/undeclared-tool
judged:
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
  - gemma4/open-reasoning-after-result
  - gemma4/open-reasoning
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
  - hermes/disconnect-in-call
  - hermes/disconnect-in-prose
  - hermes/drafted-call-then-call
  - hermes/empty-answer
  - hermes/empty-reasoning
  - hermes/empty-string
  - hermes/ends-in-json
  - hermes/error-before-text
  - hermes/error-in-call
  - hermes/error-in-prose
  - hermes/error-words-in-prose
  - hermes/event-syntax-in-prose
  - hermes/foreign-reasoning-markers
  - hermes/healing-off
  - hermes/history-arguments-broken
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
  - qwen3-xml/adjacent-calls
  - qwen3-xml/any-of-object
  - qwen3-xml/big-integer
  - qwen3-xml/call-after-code-fence
  - qwen3-xml/call-in-closed-reasoning
  - qwen3-xml/call-in-code-fence
  - qwen3-xml/call-in-unclosed-reasoning
  - qwen3-xml/call-then-broken-block
  - qwen3-xml/characters-across-tokens
  - qwen3-xml/closers-after-call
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
  - qwen3-xml/json-answer-in-open-reasoning
  - qwen3-xml/json-in-string
  - qwen3-xml/junk-in-call-block
  - qwen3-xml/leading-space-in-value
  - qwen3-xml/leading-zero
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
  - requests/assistant-first@hermes
  - requests/assistant-inline-reasoning@hermes
  - requests/assistant-parts@hermes
  - requests/assistant-refusal@hermes
  - requests/assistant-twice@hermes
  - requests/call-argument-named-arguments@hermes
  - requests/call-last-of-many-tools@hermes
  - requests/call-string-through-any-of@hermes
  - requests/call-string-through-ref@hermes
  - requests/choice-auto-without-tools@hermes
  - requests/choice-named-with-ref@hermes
  - requests/choice-named-with-thinking@hermes
  - requests/choice-required-after-result@hermes
  - requests/choice-required-beside-no-parameters@hermes
  - requests/choice-required-with-ref@hermes
  - requests/choice-required-with-thinking@hermes
  - requests/developer-first@hermes
  - requests/developer-later@hermes
  - requests/developer-parts@hermes
  - requests/fields-empty-stop@hermes
  - requests/fields-for-openai@hermes
  - requests/fields-logprobs@hermes
  - requests/fields-null@hermes
  - requests/format-beside-tools@hermes
  - requests/format-json-object-beside-tools@hermes
  - requests/format-text-beside-tools@hermes
  - requests/format-with-ref@hermes
  - requests/format-with-thinking@hermes
  - requests/history-answer-after-result@hermes
  - requests/history-argument-named-arguments@hermes
  - requests/history-argument-named-items@hermes
  - requests/history-backslashes@hermes
  - requests/history-blank-text-beside-call@hermes
  - requests/history-call-with-index@hermes
  - requests/history-cut-call-then-user@hermes
  - requests/history-eight-digit-integer@hermes
  - requests/history-empty-answer@hermes
  - requests/history-empty-arguments@hermes
  - requests/history-empty-call-list@hermes
  - requests/history-empty-content@hermes
  - requests/history-empty-parts-beside-call@hermes
  - requests/history-escaped-non-ascii@hermes
  - requests/history-escapes@hermes
  - requests/history-falsy-arguments@hermes
  - requests/history-html-characters@hermes
  - requests/history-ids-long@hermes
  - requests/history-ids-restart@hermes
  - requests/history-ids-uuid@hermes
  - requests/history-ids-with-punctuation@hermes
  - requests/history-indented-arguments@hermes
  - requests/history-integer-beyond-double@hermes
  - requests/history-json-in-string@hermes
  - requests/history-list-arguments@hermes
  - requests/history-long-decimal@hermes
  - requests/history-nested-arguments@hermes
  - requests/history-no-arguments@hermes
  - requests/history-no-content-key@hermes
  - requests/history-non-ascii@hermes
  - requests/history-null-answer@hermes
  - requests/history-null-arguments@hermes
  - requests/history-null-content@hermes
  - requests/history-null-fields@hermes
  - requests/history-number-forms@hermes
  - requests/history-one-of-two-answered@hermes
  - requests/history-parallel-calls@hermes
  - requests/history-parts-beside-call@hermes
  - requests/history-same-call-twice@hermes
  - requests/history-source-code@hermes
  - requests/history-starts-with-call@hermes
  - requests/history-strings-like-values@hermes
  - requests/history-text-beside-call@hermes
  - requests/history-text-beside-parallel-calls@hermes
  - requests/history-text-then-call-apart@hermes
  - requests/history-thirty-rounds@hermes
  - requests/history-timestamp@hermes
  - requests/history-two-objects@hermes
  - requests/history-unanswered-call@hermes
  - requests/history-undeclared-tool@hermes
  - requests/history-value-types@hermes
  - requests/loop-own-answer-with-reasoning@hermes
  - requests/loop-own-call@hermes
  - requests/loop-own-reasoning@hermes
  - requests/loop-stable-tools@hermes
  - requests/loop-then-question@hermes
  - requests/loop-three-rounds@hermes
  - requests/loop-user-interjects@hermes
  - requests/opencode-session@hermes
  - requests/reasoning-back-alone@hermes
  - requests/reasoning-back-as-reasoning-content@hermes
  - requests/reasoning-back-as-reasoning@hermes
  - requests/reasoning-back-each-round@hermes
  - requests/reasoning-back-earlier-turn@hermes
  - requests/reasoning-back-empty@hermes
  - requests/reasoning-back-in-both-fields@hermes
  - requests/reasoning-back-null@hermes
  - requests/reasoning-back-with-details@hermes
  - requests/reasoning-back-with-parallel-calls@hermes
  - requests/reasoning-back-with-text@hermes
  - requests/reasoning-back-without-content@hermes
  - requests/reasoning-missing-with-thinking-on@hermes
  - requests/result-empty-beside-full@hermes
  - requests/result-empty@hermes
  - requests/result-error-text@hermes
  - requests/result-html@hermes
  - requests/result-json-list@hermes
  - requests/result-json-object@hermes
  - requests/result-line-separators@hermes
  - requests/result-media-marker@hermes
  - requests/result-no-parts@hermes
  - requests/result-non-ascii@hermes
  - requests/result-nul-character@hermes
  - requests/result-null-word@hermes
  - requests/result-number@hermes
  - requests/result-one-part@hermes
  - requests/result-reasoning-tags@hermes
  - requests/result-template-syntax@hermes
  - requests/result-terminal-output@hermes
  - requests/result-then-system@hermes
  - requests/result-then-user-text@hermes
  - requests/result-three-parts@hermes
  - requests/result-very-long@hermes
  - requests/result-with-name@hermes
  - requests/result-without-call@hermes
  - requests/results-of-two-tools@hermes
  - requests/results-twelve@hermes
  - requests/schema-all-of-one-ref@hermes
  - requests/schema-all-of@hermes
  - requests/schema-any-of-in-items@hermes
  - requests/schema-any-of-one-branch@hermes
  - requests/schema-any-of-required-only@hermes
  - requests/schema-any-of@hermes
  - requests/schema-boolean-property@hermes
  - requests/schema-closed-empty-object@hermes
  - requests/schema-conditional@hermes
  - requests/schema-const@hermes
  - requests/schema-defaults@hermes
  - requests/schema-description-with-markup@hermes
  - requests/schema-descriptions@hermes
  - requests/schema-dialect-and-annotations@hermes
  - requests/schema-draft-4-bounds@hermes
  - requests/schema-eight-levels@hermes
  - requests/schema-empty-property@hermes
  - requests/schema-enum-500@hermes
  - requests/schema-enum-in-items@hermes
  - requests/schema-enum-mixed@hermes
  - requests/schema-enum-numbers@hermes
  - requests/schema-enum-odd-strings@hermes
  - requests/schema-enum@hermes
  - requests/schema-formats@hermes
  - requests/schema-list-of-lists@hermes
  - requests/schema-list-of-objects@hermes
  - requests/schema-list-without-items@hermes
  - requests/schema-long-max-length@hermes
  - requests/schema-many-max-items@hermes
  - requests/schema-map-of-objects@hermes
  - requests/schema-names-like-keywords@hermes
  - requests/schema-names-like-methods@hermes
  - requests/schema-names-like-stripped-keywords@hermes
  - requests/schema-names-non-ascii@hermes
  - requests/schema-names-that-collide@hermes
  - requests/schema-names-with-punctuation@hermes
  - requests/schema-nested-objects@hermes
  - requests/schema-not@hermes
  - requests/schema-nullable-keyword@hermes
  - requests/schema-nullable-list-and-object@hermes
  - requests/schema-numeric-bounds@hermes
  - requests/schema-one-of@hermes
  - requests/schema-open-objects@hermes
  - requests/schema-optional-object@hermes
  - requests/schema-pattern-escaped-punctuation@hermes
  - requests/schema-pattern-groups@hermes
  - requests/schema-pattern-lookahead@hermes
  - requests/schema-pattern-properties@hermes
  - requests/schema-pattern-shorthands@hermes
  - requests/schema-pattern-unanchored@hermes
  - requests/schema-pattern-unicode-classes@hermes
  - requests/schema-ref-chain@hermes
  - requests/schema-ref-definitions@hermes
  - requests/schema-ref-mutual@hermes
  - requests/schema-ref-odd-name@hermes
  - requests/schema-ref-recursive@hermes
  - requests/schema-ref-through-list@hermes
  - requests/schema-ref-to-property@hermes
  - requests/schema-ref-to-root@hermes
  - requests/schema-ref@hermes
  - requests/schema-required-null@hermes
  - requests/schema-required-on-property@hermes
  - requests/schema-required-unknown@hermes
  - requests/schema-safe-integer-bounds@hermes
  - requests/schema-sixty-optional@hermes
  - requests/schema-tuple-items-list@hermes
  - requests/schema-tuple-prefix-items@hermes
  - requests/schema-type-list@hermes
  - requests/schema-typeless-property@hermes
  - requests/schema-unknown-type-name@hermes
  - requests/switch-effort-minimal@hermes
  - requests/switch-effort-none@hermes
  - requests/switch-effort-without-tools@hermes
  - requests/switch-effort-xhigh@hermes
  - requests/switch-keep-reasoning@hermes
  - requests/switch-reasoning-effort@hermes
  - requests/switch-reasoning-object@hermes
  - requests/switch-thinking-object@hermes
  - requests/switch-thinking-off-after-result@hermes
  - requests/switch-thinking-off-with-call@hermes
  - requests/switch-thinking-off@hermes
  - requests/switch-thinking-on@hermes
  - requests/system-50-kb@hermes
  - requests/system-later@hermes
  - requests/system-then-developer@hermes
  - requests/system-twice@hermes
  - requests/tool-cache-mark@hermes
  - requests/tool-description-with-code@hermes
  - requests/tool-empty-description@hermes
  - requests/tool-empty-parameters@hermes
  - requests/tool-empty-properties@hermes
  - requests/tool-long-description@hermes
  - requests/tool-name-64-characters@hermes
  - requests/tool-name-like-built-in@hermes
  - requests/tool-name-over-64-characters@hermes
  - requests/tool-name-python@hermes
  - requests/tool-names-that-collide@hermes
  - requests/tool-no-description@hermes
  - requests/tool-no-parameters@hermes
  - requests/tool-no-properties@hermes
  - requests/tool-null-description@hermes
  - requests/tool-properties-as-list@hermes
  - requests/tool-ref-at-root@hermes
  - requests/tool-strict-no-parameters@hermes
  - requests/tool-strict-null@hermes
  - requests/tool-strict@hermes
  - requests/tool-typeless-root@hermes
  - requests/tool-union-at-root@hermes
  - requests/tools-128@hermes
  - requests/tools-300@hermes
  - requests/tools-empty-list@hermes
  - requests/tools-same-definition-name@hermes
  - requests/tools-with-empty-system@hermes
  - requests/tools-with-system-parts@hermes
  - requests/tools-with-system@hermes
  - requests/turns-twenty@hermes
  - requests/user-call-markup@hermes
  - requests/user-empty-part@hermes
  - requests/user-empty@hermes
  - requests/user-many-parts@hermes
  - requests/user-repeats@hermes
  - requests/user-twice@hermes
  - requests/user-with-name@hermes
