version: 1
failures:
  - rule: expect/content
    mode: buffered
    reason: Expected content "No lookup is needed.", got none.
    case:
      - gemma4/call-in-closed-reasoning
      - qwen3-xml/call-in-closed-reasoning
  - rule: stream/matches-non-stream
    mode: streamed
    reason: "Breaks: The same generated tokens give the same text, calls and finish reason, streamed or buffered."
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
  - rule: expect/content
    mode: buffered
    reason: Expected content "A call looks like this:\n```\n\n```\nThat is all.", got "A call looks like this:\n```".
    case:
      - gemma4/call-in-code-fence
      - qwen3-xml/call-in-code-fence
  - rule: expect/content
    mode: buffered
    reason: Expected content "Write `` to ask.", got "Write `".
    case: gemma4/call-in-inline-code
  - rule: expect/content
    reason: Expected content "thought\nis the word that you asked for.", got none.
    case: gemma4/channel-name-in-prose
  - rule: expect/reasoning
    reason: Expected no reasoning, got "is the word that you asked for.".
    case: gemma4/channel-name-in-prose
  - rule: expect/tool-calls
    reason: In the call to save_note, expected text to be "A block ends at <tool_call|> and no sooner.", got "A block ends at".
    case: gemma4/closing-tag-in-value
  - rule: expect/content
    mode: streamed
    reason: Expected no content, got " and no sooner.<|\"|>}".
    case: gemma4/closing-tag-in-value
  - rule: expect/tool-calls
    reason: 'In the call to save_note, expected text to be "Buy eggs, then: flour", got "''Buy eggs".'
    case: gemma4/comma-in-single-quotes
  - rule: expect/tool-calls
    reason: Expected no call, got a call to "get_wea".
    case:
      - gemma4/cut-in-name
      - qwen3-xml/cut-in-name
  - rule: expect/content
    reason: 'Expected content "<|tool_call|>call:get_weather({\"city\": \"Oslo\"})<tool_call|>", got "<|tool_call|>call:get_weather({\"city\": \"Oslo\"})".'
    case: gemma4/extra-bar-in-opener
  - rule: expect/tool-calls
    reason: Expected a call to "get_weather", got a call to "tools:mcp:get_weather".
    case: gemma4/invented-namespace
  - rule: expect/content
    reason: Expected content "<|tool_call>oops<tool_call|> one two three four five", got " one two three four five".
    case: gemma4/junk-in-call-block
  - rule: expect/tool-calls
    reason: In the call to get_forecast, expected city to be "Oslo", got absent.
    case: gemma4/keyword-arguments
  - rule: expect/content
    reason: Expected content "Write <|tool_call> first, and the call after it.", got "Write ".
    case: gemma4/marker-in-prose
  - rule: expect/tool-calls
    reason: Expected a call to "weather.today", got a call to "<|\"|>Oslo<|\"|>}".
    case: gemma4/missing-call-word
  - rule: expect/tool-calls
    reason: In the call to plan_trip, expected legs[0].nights[0] to be 1, got "1".
    case: gemma4/nested-values
  - rule: expect/content
    reason: Expected content "Let me check.\n<|tool_call>call:get_weather{city:<|\"|>Oslo<|\"|>}<tool_call|>", got "Let me check.".
    case: gemma4/no-tools-declared
  - rule: expect/tool-calls
    reason: In the call to tag_photo, expected tags[0] to be "harbour", got "\"harbour\"".
    case: gemma4/ordinary-quotes
  - rule: expect/content
    mode: buffered
    reason: Expected content "Checking.  One moment.", got "Checking.".
    case:
      - gemma4/prose-around-call
      - qwen3-xml/prose-around-call
  - rule: expect/content
    mode: buffered
    reason: Expected content "And now Lima.", got none.
    case:
      - gemma4/prose-between-calls
      - qwen3-xml/prose-between-calls
  - rule: expect/reasoning
    mode: buffered
    reason: Expected no reasoning, got "thought and".
    case: gemma4/reasoning-tags-in-value
  - rule: expect/tool-calls
    mode: buffered
    reason: In the call to save_note, expected text to be "Put <|channel>thought and <channel|> around it.", got "Put  around it.".
    case: gemma4/reasoning-tags-in-value
  - rule: expect/reasoning
    mode: buffered
    reason: Expected reasoning "It is cold.\nIt may rain too.", got "It is cold.\nthought\nIt may rain too.".
    case: gemma4/second-reasoning-channel
  - rule: expect/tool-calls
    reason: In the call to set_lamps, expected levels.Front Hall to be 40, got "40".
    case: gemma4/spaces-in-key
  - rule: expect/tool-calls
    reason: Expected no call, got a call to "get_weather".
    case:
      - gemma4/tool-choice-named-other
      - hermes/call-in-closed-reasoning
  - rule: tool-choice/named
    reason: "Breaks: When `tool_choice` names a tool, that tool is called and no other."
    case: gemma4/tool-choice-named-other
  - rule: expect/content
    reason: Expected content "<|tool_call>call:wipe_disk{drive:<|\"|>C<|\"|>}<tool_call|>", got none.
    case:
      - gemma4/undeclared-then-declared
      - gemma4/undeclared-tool
  - rule: expect/tool-calls
    reason: Expected a call to "get_weather", got 2 calls to "wipe_disk", "get_weather".
    case:
      - gemma4/undeclared-then-declared
      - hermes/undeclared-then-declared
      - qwen3-xml/undeclared-then-declared
  - rule: expect/tool-calls
    reason: Expected no call, got a call to "wipe_disk".
    case:
      - gemma4/undeclared-tool
      - hermes/undeclared-tool
      - qwen3-xml/undeclared-tool
  - rule: expect/finish-reason
    reason: Expected the finish reason "stop", got "tool_calls".
    case:
      - gemma4/undeclared-tool
      - hermes/call-in-closed-reasoning
      - hermes/undeclared-tool
      - qwen3-xml/undeclared-tool
  - rule: expect/tool-calls
    mode: streamed
    reason: In the call to get_weather, expected the arguments to be {"city":"Oslo"}, got an empty string.
    case:
      - hermes/args-key
      - hermes/parameters-key
  - rule: tool-call/arguments-empty-object
    mode: streamed
    reason: "Breaks: A call with no arguments has `{}`, not an empty string."
    case:
      - hermes/args-key
      - hermes/arguments-left-out
      - hermes/parameters-key
  - rule: expect/tool-calls
    reason: 'In the call to get_weather, expected the arguments to be an object, got "{\"city\": \"Lima\"}".'
    case: hermes/arguments-as-string
  - rule: expect/tool-calls
    mode: streamed
    reason: 'In the call to get_weather, expected the arguments to be {"city":"Oslo"}, got {"city": "Oslo"}, "name": "get_weather".'
    case: hermes/arguments-before-name
  - rule: expect/tool-calls
    mode: streamed
    reason: In the call to list_cities, expected the arguments to be {}, got an empty string.
    case: hermes/arguments-left-out
  - rule: expect/content
    reason: Expected content "No lookup is needed.", got none.
    case: hermes/call-in-closed-reasoning
  - rule: expect/reasoning
    reason: 'Expected reasoning "I could write <tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}…", got "\nI could write ".'
    case: hermes/call-in-closed-reasoning
  - rule: expect/content
    reason: Expected content "A call looks like this:\n```\n\n```\nThat is all.", got "A call looks like this:\n```\n".
    case: hermes/call-in-code-fence
  - rule: expect/content
    reason: Expected content "Write `` to ask.", got "Write `".
    case: hermes/call-in-inline-code
  - rule: expect/content
    mode: buffered
    reason: 'Expected no content, got "<tool_call>\n{\"name\": \"save_note\", \"arguments\": {\"text\": \"Each call ends with </t…".'
    case: hermes/closing-tag-in-value
  - rule: expect/tool-calls
    reason: Expected a call to "save_note", got no call.
    case: hermes/closing-tag-in-value
  - rule: expect/finish-reason
    mode: buffered
    reason: Expected the finish reason "tool_calls", got "stop".
    case: hermes/closing-tag-in-value
  - rule: expect/content
    reason: Expected content "That will do.", got none.
    case: hermes/drafted-call-then-call
  - rule: expect/content
    mode: streamed
    reason: 'Expected content "<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"ci", got none.'
    case: hermes/ends-in-json
  - rule: expect/tool-calls
    mode: streamed
    reason: Expected no call, got a call to "get_weather".
    case: hermes/ends-in-json
  - rule: expect/finish-reason
    mode: streamed
    reason: Expected the finish reason "stop", got "tool_calls".
    case:
      - hermes/ends-in-json
      - hermes/stop-in-value
  - rule: expect/content
    mode: streamed
    reason: Expected content "<tool_call>oops</tool_call> one two three four five", got none.
    case: hermes/junk-in-call-block
  - rule: expect/content
    mode: streamed
    reason: 'Expected content "<tool_call>\noops\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {…", got none.'
    case: hermes/junk-then-call
  - rule: expect/tool-calls
    mode: streamed
    reason: 'In the call to set_watering, expected the arguments to be {"hour":6,"minute":30}, got {"hour": 06, "minute": 30}}.'
    case: hermes/leading-zero
  - rule: expect/content
    mode: streamed
    reason: Expected content "Write <tool_call> first, and the call after it.", got "Write ".
    case: hermes/marker-in-prose
  - rule: expect/tool-calls
    mode: streamed
    reason: 'In the call to get_weather, expected the arguments to be {"city":"Oslo"}, got {"city": "Oslo".'
    case: hermes/missing-outer-brace
  - rule: expect/tool-calls
    mode: streamed
    reason: Expected 2 calls to "get_weather", "get_time", got a call to "get_weather".
    case: hermes/mixed-syntaxes
  - rule: expect/content
    mode: streamed
    reason: 'Expected content "<tool_call>\nDay 1: Alta expects clear skies, with wind from the north at 4 knots…", got none.'
    case: hermes/opener-never-closed
  - rule: expect/content
    reason: Expected content "Checking.  One moment.", got "Checking. ".
    case: hermes/prose-around-call
  - rule: expect/content
    reason: Expected content "And now Lima.", got none.
    case: hermes/prose-between-calls
  - rule: expect/tool-calls
    mode: streamed
    reason: 'In the call to save_note, expected the arguments to be {"text":"Eggs\nFlour"}, got {"text": "Eggs\nFlour"}}.'
    case: hermes/raw-newline-in-string
  - rule: expect/content
    mode: streamed
    reason: Expected content "The smaller one goes first, so a <", got "The smaller one goes first, so a ".
    case: hermes/trailing-angle-bracket
  - rule: expect/content
    mode: streamed
    reason: Expected content "Since 2 < 3, type <tool_", got "Since 2 < 3, type ".
    case: hermes/trailing-partial-marker
  - rule: expect/content
    reason: 'Expected content "<tool_call>\n{\"name\": \"wipe_disk\", \"arguments\": {\"drive\": \"C\"}}\n</tool_call>", got none.'
    case:
      - hermes/undeclared-then-declared
      - hermes/undeclared-tool
  - rule: expect/tool-calls
    mode: streamed
    reason: 'In the call to save_note, expected the arguments to be {"text":"Label it \"fragile\" please"}, got {"text": "Label it "fragile" please"}}.'
    case: hermes/unescaped-quotes-in-string
  - rule: expect/content
    mode: streamed
    reason: Expected no content, got "</function>\n</tool_call>".
    case: qwen3-xml/closers-after-call
  - rule: expect/tool-calls
    reason: In the call to get_weather, expected city to be "Trond", got absent.
    case: qwen3-xml/ends-in-value
  - rule: expect/tool-calls
    reason: In the call to save_note, expected text to be "It ends with </function> as usual.", got absent.
    case: qwen3-xml/function-tag-in-value
  - rule: expect/content
    reason: Expected content "<tool_call>oops</tool_call> one two three four five", got " one two three four five".
    case: qwen3-xml/junk-in-call-block
  - rule: expect/content
    reason: Expected content "Write <tool_call> first, and the call after it.", got "Write ".
    case:
      - qwen3-xml/marker-in-prose-without-tools
      - qwen3-xml/marker-in-prose
  - rule: expect/content
    reason: Expected content "<tool_call> tags.\n</think>\n\nIt depends on the chat template.", got none.
    case: qwen3-xml/marker-in-reasoning
  - rule: expect/content
    reason: 'Expected content "<tool_call>\n<function>get_weather</function>\n{\"city\": \"Oslo\"}\n</tool_call>", got none.'
    case: qwen3-xml/name-as-element-text
  - rule: expect/content
    reason: Expected content "Let me check.\n<tool_call>\n<function=get_weather>\n<parameter=city>\nOslo\n</paramet…", got "Let me check.".
    case: qwen3-xml/no-tools-declared
  - rule: expect/tool-calls
    reason: 'In the call to send_parcel, expected address to be an object, got "{\"city\": \"Oslo\"}".'
    case: qwen3-xml/one-of-at-root
  - rule: expect/tool-calls
    reason: In the call to save_note, expected text to be "A value ends at </parameter> on a line of its own.", got "A value ends at ".
    case: qwen3-xml/parameter-tag-in-value
  - rule: expect/tool-calls
    reason: 'In the call to move_pin, expected to to be an object, got "{\"x\": 1}".'
    case: qwen3-xml/ref-object
  - rule: expect/tool-calls
    reason: In the call to save_note, expected text to be "Water the ferns.", got absent.
    case: qwen3-xml/unclosed-parameter
  - rule: expect/content
    reason: Expected content "<tool_call>\n<function=wipe_disk>\n<parameter=drive>\nC\n</parameter>\n</function>\n</…", got none.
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
  - hermes/same-call-twice
  - hermes/schema-keywords-accepted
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
