version: 1
failures:
  - reason: Expected a call to "save_note", got no call.
    rule: expect/tool-calls
    case:
      - functiongemma/brace-in-value
      - functiongemma/closing-tag-in-value
      - gemma4/closing-tag-in-value
      - gemma4/comma-in-single-quotes
      - hermes/closing-tag-in-value
      - hermes/raw-newline-in-string
      - hermes/unescaped-quotes-in-string
      - lfm2/closing-tag-in-value
      - minimax-m2/closing-tag-in-value
      - qwen3-xml/closing-tag-in-value
  - reason: Expected no content, got " and no sooner.<escape>}<end_function_call>".
    rule: expect/content
    case: functiongemma/closing-tag-in-value
  - reason: Expected content "Write <start_function_call> first, and the call after it.", got "Write ".
    rule: expect/content
    case: functiongemma/marker-in-prose
  - reason: Expected the finish reason "stop", got "tool_calls".
    rule: expect/finish-reason
    case:
      - functiongemma/marker-in-prose
      - gemma4/junk-in-call-block
      - gemma4/marker-in-prose
      - glm-4.5/marker-in-prose
      - glm-4.7/marker-in-prose
      - hermes/call-in-closed-reasoning
      - hermes/ends-in-json
      - hermes/junk-in-call-block
      - hermes/marker-in-prose
      - hermes/opener-never-closed
      - kimi-k2/marker-in-prose
      - laguna/marker-in-prose
      - lfm2/marker-in-prose
      - minimax-m2/marker-in-prose
      - mistral-args/marker-in-prose
      - mistral-json/marker-in-prose
      - qwen3-xml/junk-in-call-block
      - qwen3-xml/marker-in-prose-without-tools
      - qwen3-xml/marker-in-prose
      - qwen3-xml/marker-in-reasoning
  - reason: Expected a call to "plan_trip", got no call.
    rule: expect/tool-calls
    case: functiongemma/nested-values
  - reason: Expected a call to "mcp__Files-v2__read", got no call.
    rule: expect/tool-calls
    case: functiongemma/odd-tool-name
  - reason: Expected content "The smaller one goes first, so a <", got "The smaller one goes first, so a ".
    rule: expect/content
    case:
      - functiongemma/trailing-angle-bracket
      - gemma4/trailing-angle-bracket
      - glm-4.5/trailing-angle-bracket
      - glm-4.7/trailing-angle-bracket
      - hermes/trailing-angle-bracket
      - kimi-k2/trailing-angle-bracket
      - laguna/trailing-angle-bracket
      - lfm2/trailing-angle-bracket
      - qwen3-xml/trailing-angle-bracket
  - reason: Expected a call to "log_reading", got no call.
    rule: expect/tool-calls
    case: functiongemma/value-types
  - reason: Expected content "No lookup is needed.", got "\n<channel|>No lookup is needed.".
    rule: expect/content
    case: gemma4/call-in-closed-reasoning
  - reason: Expected no content, got " and no sooner.<|\"|>}<tool_call|>".
    rule: expect/content
    case: gemma4/closing-tag-in-value
  - reason: Expected a call to "weather:today", got no call.
    rule: expect/tool-calls
    case: gemma4/colon-in-name
  - reason: Expected a call to "get_weather", got no call.
    rule: expect/tool-calls
    case:
      - gemma4/ends-in-value
      - gemma4/invented-namespace
      - gemma4/round-brackets
      - hermes/missing-outer-brace
      - kimi-k2/id-without-name
      - kimi-k2/id-without-separators
      - kimi-k2/name-among-arguments
      - mistral-args/no-args-marker
      - mistral-args/prose-after-unmarked-arguments
      - mistral-json/prose-around-call
      - qwen3-xml/ends-in-value
      - qwen3-xml/name-as-element-text
  - reason: Expected content "<|tool_call>oops<tool_call|> one two three four five", got " one two three four five".
    rule: expect/content
    case: gemma4/junk-in-call-block
  - reason: Expected a call to "get_forecast", got no call.
    rule: expect/tool-calls
    case:
      - gemma4/keyword-arguments
      - qwen3-xml/value-of-wrong-type
  - reason: Expected content "Write <|tool_call> first, and the call after it.", got "Write ".
    rule: expect/content
    case: gemma4/marker-in-prose
  - reason: Expected a call to "weather.today", got no call.
    rule: expect/tool-calls
    case: gemma4/missing-call-word
  - reason: Expected a call to "fetch_page", got no call.
    rule: expect/tool-calls
    case: gemma4/odd-keys
  - reason: Expected a call to "set_limit", got no call.
    rule: expect/tool-calls
    case: gemma4/python-none
  - reason: Expected a call to "set_lamps", got no call.
    rule: expect/tool-calls
    case: gemma4/spaces-in-key
  - reason: Expected content "Since 2 < 3, type <|tool", got "Since 2 < 3, type ".
    rule: expect/content
    case: gemma4/trailing-partial-marker
  - reason: Expected no content, got " and no sooner.</arg_value>\n</tool_call>".
    rule: expect/content
    case: glm-4.5/closing-tag-in-value
  - reason: In the call to save_note, expected text to be "A block ends at </tool_call> and no sooner.", got absent.
    rule: expect/tool-calls
    case:
      - glm-4.5/closing-tag-in-value
      - glm-4.7/closing-tag-in-value
      - laguna/closing-tag-in-value
  - reason: In the call to set_fan, expected mode to be "1", got 1.
    rule: expect/tool-calls
    case:
      - glm-4.5/enum-without-type
      - glm-4.7/enum-without-type
      - laguna/enum-without-type
  - reason: In the call to save_note, expected text to be "  indented by two", got "indented by two".
    rule: expect/tool-calls
    case:
      - glm-4.5/leading-space-in-value
      - glm-4.7/leading-space-in-value
      - laguna/leading-space-in-value
      - minimax-m2/leading-space-in-value
  - reason: Expected content "Write <tool_call> first, and the call after it.", got "Write ".
    rule: expect/content
    case:
      - glm-4.5/marker-in-prose
      - glm-4.7/marker-in-prose
      - hermes/marker-in-prose
      - laguna/marker-in-prose
      - qwen3-xml/marker-in-prose-without-tools
      - qwen3-xml/marker-in-prose
  - reason: Expected no call, got a call to "first,".
    rule: expect/tool-calls
    case:
      - glm-4.5/marker-in-prose
      - glm-4.7/marker-in-prose
      - laguna/marker-in-prose
  - reason: In the call to find_area, expected code to be "4711", got 4711.
    rule: expect/tool-calls
    case:
      - glm-4.5/nullable-string
      - glm-4.7/nullable-string
      - laguna/nullable-string
  - reason: In the call to save_note, expected text to be "\tif ready:\n\n\t\tgo()  \n", got "if ready:\n\n\t\tgo()".
    rule: expect/tool-calls
    case:
      - glm-4.5/whitespace-in-value
      - laguna/whitespace-in-value
      - minimax-m2/whitespace-in-value
  - reason: 'In the call to save_note, expected text to be "{\"done\": false}", got an object.'
    rule: expect/tool-calls
    case: glm-4.7/all-of-string
  - reason: Expected a call to "get_weather", got a call to "get_weather<tool_call>city</arg_key><arg…".
    rule: expect/tool-calls
    case: glm-4.7/call-tag-for-key-opener
  - reason: Expected no content, got " and no sooner.</arg_value></tool_call>".
    rule: expect/content
    case:
      - glm-4.7/closing-tag-in-value
      - laguna/closing-tag-in-value
  - reason: In the call to get_weather, expected city to be "Lima", got absent.
    rule: expect/tool-calls
    case: glm-4.7/doubled-key-tag
  - reason: In the call to save_note, expected text to be "one line\n", got "one line".
    rule: expect/tool-calls
    case: glm-4.7/final-newline-in-value
  - reason: Expected a call to "get_weather", got a call to "get_weathercity</arg_key><arg_value>Oslo…".
    rule: expect/tool-calls
    case: glm-4.7/missing-key-opener
  - reason: In the call to get_weather, expected city to be "Oslo", got absent.
    rule: expect/tool-calls
    case:
      - glm-4.7/missing-value-opener
      - laguna/doubled-key-opener
  - reason: Expected a call to "list_cities", got a call to "list_cities</arg_value>".
    rule: expect/tool-calls
    case: glm-4.7/stray-tag-after-name
  - reason: In the call to find_stop, expected value to be "5003", got 5003.
    rule: expect/tool-calls
    case: glm-4.7/type-decided-by-later-key
  - reason: In the call to save_note, expected text to be "End each value with </arg_value> and go on.", got "End each value with".
    rule: expect/tool-calls
    case: glm-4.7/value-closer-followed-by-words
  - reason: In the call to replace_text, expected old to be "  - milk\n", got "- milk".
    rule: expect/tool-calls
    case: glm-4.7/whitespace-in-value
  - reason: 'In the call to get_weather, expected the arguments to be an object, got "{\"city\": \"Lima\"}".'
    rule: expect/tool-calls
    case: hermes/arguments-as-string
  - reason: Expected content "No lookup is needed.", got "\n</think>\n\nNo lookup is needed.".
    rule: expect/content
    case:
      - hermes/call-in-closed-reasoning
      - qwen3-xml/call-in-closed-reasoning
  - reason: 'Expected reasoning "I could write <tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}…", got "\nI could write ".'
    rule: expect/reasoning
    case: hermes/call-in-closed-reasoning
  - reason: Expected no call, got a call to "get_weather".
    rule: expect/tool-calls
    case: hermes/call-in-closed-reasoning
  - reason: Expected no content, got " on its own line.\"}}\n</tool_call>".
    rule: expect/content
    case: hermes/closing-tag-in-value
  - reason: Expected content "That will do.", got " That will do.\n</think>\n\n".
    rule: expect/content
    case: hermes/drafted-call-then-call
  - reason: 'Expected content "<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"ci", got none.'
    rule: expect/content
    case: hermes/ends-in-json
  - reason: Expected content "<tool_call>oops</tool_call> one two three four five", got " one two three four five".
    rule: expect/content
    case:
      - hermes/junk-in-call-block
      - qwen3-xml/junk-in-call-block
  - reason: Expected content "<tool_call>\noops\n</tool_call>", got none.
    rule: expect/content
    case: hermes/junk-then-call
  - reason: Expected 2 calls to "get_weather", "get_time", got a call to "get_weather".
    rule: expect/tool-calls
    case: hermes/mixed-syntaxes
  - reason: 'Expected content "<tool_call>\nDay 1: Alta expects clear skies, with wind from the north at 4 knots…", got none.'
    rule: expect/content
    case: hermes/opener-never-closed
  - reason: Expected content "Since 2 < 3, type <tool_", got "Since 2 < 3, type ".
    rule: expect/content
    case:
      - hermes/trailing-partial-marker
      - qwen3-xml/trailing-partial-marker
  - reason: 'In the call to save_note, expected the arguments to be an object, got "{\"text\": \"A block ends at ".'
    rule: expect/tool-calls
    case: kimi-k2/closing-tag-in-value
  - reason: Expected a call to "get_weather", got a call to "<|tool_call_begin|>functions.get_weather".
    rule: expect/tool-calls
    case: kimi-k2/cut-in-value
  - reason: Expected content "Write <|tool_calls_section_begin|> first, and the call after it.", got "Write ".
    rule: expect/content
    case: kimi-k2/marker-in-prose
  - reason: Expected reasoning "I need live data. Checking now.", got "I need live data. Checking now.<|close|>response<|sep|>".
    rule: expect/reasoning
    case: kimi-k3/response-closed-but-never-opened
  - reason: Expected no content, got " and no sooner.')]<|tool_call_end|>".
    rule: expect/content
    case: lfm2/closing-tag-in-value
  - reason: Expected a call to "get-weather", got no call.
    rule: expect/tool-calls
    case: lfm2/hyphen-in-name
  - reason: Expected content "Write <|tool_call_start|> first, and the call after it.", got "Write ".
    rule: expect/content
    case: lfm2/marker-in-prose
  - reason: In the call to get_forecast, expected city to be "Oslo", got absent.
    rule: expect/tool-calls
    case: lfm2/positional-argument
  - reason: Expected no content, got "\n\n and no sooner.</parameter>\n</invoke>\n</minimax:tool_call>".
    rule: expect/content
    case: minimax-m2/closing-tag-in-value
  - reason: In the call to save_note, expected text to be "It ends with </invoke> as usual.", got absent.
    rule: expect/tool-calls
    case: minimax-m2/invoke-tag-in-value
  - reason: Expected content "Write <minimax:tool_call> first, and the call after it.", got "\n\nWrite ".
    rule: expect/content
    case: minimax-m2/marker-in-prose
  - reason: In the call to save_note, expected text to be "null", got null.
    rule: expect/tool-calls
    case:
      - minimax-m2/null-as-string
      - qwen3-xml/null-as-string
  - reason: 'In the call to move_pin, expected to to be an object, got "{\"x\": 1}".'
    rule: expect/tool-calls
    case: minimax-m2/ref-object
  - reason: Expected content "The smaller one goes first, so a <", got "\n\nThe smaller one goes first, so a ".
    rule: expect/content
    case: minimax-m2/trailing-angle-bracket
  - reason: Expected a call to "get_weather", got a call to "a1b2c3d4e".
    rule: expect/tool-calls
    case: mistral-args/call-with-id
  - reason: Expected content "Write [TOOL_CALLS] first, and the call after it.", got "Write ".
    rule: expect/content
    case:
      - mistral-args/marker-in-prose
      - mistral-json/marker-in-prose
  - reason: Expected content "One moment, please.", got none.
    rule: expect/content
    case: mistral-args/prose-after-unmarked-arguments
  - reason: Expected content "Checking.\nOne moment.", got "Checking. ".
    rule: expect/content
    case:
      - mistral-args/prose-around-call
      - mistral-json/prose-around-call
  - reason: Expected content "An array starts with [", got "An array starts with ".
    rule: expect/content
    case:
      - mistral-args/trailing-square-bracket
      - mistral-json/trailing-square-bracket
  - reason: Expected 2 calls to "get_weather", "get_weather", got no call.
    rule: expect/tool-calls
    case: mistral-json/list-without-commas
  - reason: In the call to get_order, expected id to be 9007199254740993, got 9007199254740992.
    rule: expect/tool-calls
    case: qwen3-xml/big-integer
  - reason: Expected no content, got " and no sooner.\n</parameter>\n</function>\n</tool_call>".
    rule: expect/content
    case: qwen3-xml/closing-tag-in-value
  - reason: In the call to set_fan, expected speed to be 2, got "2".
    rule: expect/tool-calls
    case: qwen3-xml/enum-without-type
  - reason: Expected content "<tool_call> tags.\n</think>\n\nIt depends on the chat template.", got none.
    rule: expect/content
    case: qwen3-xml/marker-in-reasoning
  - reason: 'In the call to send_parcel, expected address to be an object, got "{\"city\": \"Oslo\"}".'
    rule: expect/tool-calls
    case: qwen3-xml/one-of-at-root
  - reason: In the call to save_note, expected text to be "A value ends at </parameter> on a line of its own.", got "A value ends at ".
    rule: expect/tool-calls
    case: qwen3-xml/parameter-tag-in-value
  - reason: Expected 2 calls to "get_weather", "get_weather", got a call to "get_weather".
    rule: expect/tool-calls
    case: qwen3-xml/two-functions-in-one-block
  - reason: In the call to save_note, expected text to be "Water the ferns.", got absent.
    rule: expect/tool-calls
    case: qwen3-xml/unclosed-parameter
  - reason: Expected content "I will look it up.", got "I will look it up.<channel|>".
    rule: expect/content
    case: gemma4/channel-closer-before-call
  - reason: Expected no content, got "<|channel> \n".
    rule: expect/content
    case: gemma4/channel-opener-after-call
  - reason: Expected content "Sow it in May.", got "<|channel>Sow it in May.".
    rule: expect/content
    case: gemma4/doubled-channel-opener
  - reason: Expected a call to "water_bed", got no call.
    rule: expect/tool-calls
    case: gemma4/leading-zero
  - reason: Expected a call to "set_watering", got no call.
    rule: expect/tool-calls
    case: hermes/leading-zero
  - reason: Expected no content, got "[find_seed(plant='borage')]<|tool_call_end|>".
    rule: expect/content
    case: lfm2/call-echoed-after-end
  - reason: In the call to find_seed, expected plant to be "borage", got "f'borage'".
    rule: expect/tool-calls
    case: lfm2/f-string-without-fields
  - reason: In the call to set_watering, expected hour to be 6, got "06".
    rule: expect/tool-calls
    case: lfm2/leading-zero
  - reason: Expected no content, got "\n</function>\n</tool_call>".
    rule: expect/content
    case: qwen3-xml/closers-after-call
  - reason: An argument's whitespace is changed
    rule: expect/tool-calls
    case: glm-4.7/first-newline-in-value
judged:
  - functiongemma/big-integer
  - functiongemma/brace-in-value
  - functiongemma/call-without-opener
  - functiongemma/characters-across-tokens
  - functiongemma/closing-tag-in-value
  - functiongemma/cut-in-value
  - functiongemma/digits-in-string
  - functiongemma/empty-string
  - functiongemma/line-ending-across-deltas
  - functiongemma/long-argument
  - functiongemma/marker-in-prose
  - functiongemma/markup-characters-in-value
  - functiongemma/nested-values
  - functiongemma/no-arguments
  - functiongemma/null-as-string
  - functiongemma/odd-tool-name
  - functiongemma/parallel-calls
  - functiongemma/prose-around-call
  - functiongemma/prose-before-call
  - functiongemma/prose-only
  - functiongemma/quotes-and-backslashes
  - functiongemma/same-call-twice
  - functiongemma/single-call
  - functiongemma/trailing-angle-bracket
  - functiongemma/unclosed-call
  - functiongemma/unicode-in-value
  - functiongemma/value-types
  - functiongemma/whitespace-in-value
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
  - gemma4/missing-call-word
  - gemma4/name-as-parameter
  - gemma4/name-extends-another
  - gemma4/nested-values
  - gemma4/no-arguments-then-call
  - gemma4/no-arguments
  - gemma4/null-as-string
  - gemma4/null-for-nullable-string
  - gemma4/odd-keys
  - gemma4/odd-tool-name
  - gemma4/open-reasoning-after-result
  - gemma4/open-reasoning
  - gemma4/opening-tag-in-value
  - gemma4/ordinary-quotes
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
  - gemma4/trailing-angle-bracket
  - gemma4/trailing-partial-marker
  - gemma4/unclosed-call
  - gemma4/unclosed-reasoning
  - gemma4/unicode-in-value
  - gemma4/value-types
  - gemma4/whitespace-in-value
  - glm-4.5/any-of-object
  - glm-4.5/big-integer
  - glm-4.5/characters-across-tokens
  - glm-4.5/closing-tag-in-value
  - glm-4.5/compact-call
  - glm-4.5/cut-in-reasoning
  - glm-4.5/cut-in-value
  - glm-4.5/digits-in-string
  - glm-4.5/empty-reasoning
  - glm-4.5/empty-string
  - glm-4.5/enum-without-type
  - glm-4.5/escaped-quotes-in-array
  - glm-4.5/leading-space-in-value
  - glm-4.5/long-argument
  - glm-4.5/marker-in-prose
  - glm-4.5/markup-characters-in-value
  - glm-4.5/nested-values
  - glm-4.5/no-arguments
  - glm-4.5/null-as-string
  - glm-4.5/nullable-string
  - glm-4.5/nullable-types
  - glm-4.5/odd-tool-name
  - glm-4.5/parallel-calls
  - glm-4.5/prose-around-call
  - glm-4.5/prose-before-call
  - glm-4.5/prose-only
  - glm-4.5/quotes-and-backslashes
  - glm-4.5/reasoning-then-call
  - glm-4.5/reasoning
  - glm-4.5/ref-object
  - glm-4.5/same-call-twice
  - glm-4.5/single-call
  - glm-4.5/spaces-after-name
  - glm-4.5/string-like-a-literal
  - glm-4.5/trailing-angle-bracket
  - glm-4.5/unclosed-call
  - glm-4.5/underscore-between-digits
  - glm-4.5/unicode-in-value
  - glm-4.5/value-types
  - glm-4.5/whitespace-in-value
  - glm-4.7/all-of-string
  - glm-4.7/any-of-object
  - glm-4.7/big-integer
  - glm-4.7/call-tag-for-key-opener
  - glm-4.7/call-without-opener
  - glm-4.7/characters-across-tokens
  - glm-4.7/closing-tag-in-value
  - glm-4.7/crlf-in-value
  - glm-4.7/cut-in-open-reasoning
  - glm-4.7/cut-in-value
  - glm-4.7/digits-in-string
  - glm-4.7/doubled-key-tag
  - glm-4.7/empty-string
  - glm-4.7/enum-without-type
  - glm-4.7/final-newline-in-value
  - glm-4.7/first-newline-in-value
  - glm-4.7/key-tag-in-value
  - glm-4.7/leading-space-in-value
  - glm-4.7/leading-zero
  - glm-4.7/long-argument
  - glm-4.7/marker-in-prose
  - glm-4.7/markup-characters-in-value
  - glm-4.7/missing-key-opener
  - glm-4.7/missing-value-opener
  - glm-4.7/nested-values
  - glm-4.7/newlines-between-tags
  - glm-4.7/no-arguments-then-call
  - glm-4.7/no-arguments
  - glm-4.7/null-as-string
  - glm-4.7/nullable-string
  - glm-4.7/nullable-types
  - glm-4.7/odd-tool-name
  - glm-4.7/open-reasoning
  - glm-4.7/parallel-calls
  - glm-4.7/prose-around-call
  - glm-4.7/prose-before-call
  - glm-4.7/prose-only
  - glm-4.7/quotes-and-backslashes
  - glm-4.7/reasoning-then-call
  - glm-4.7/ref-object
  - glm-4.7/same-call-twice
  - glm-4.7/single-call
  - glm-4.7/stray-tag-after-name
  - glm-4.7/trailing-angle-bracket
  - glm-4.7/type-decided-by-later-key
  - glm-4.7/unclosed-call
  - glm-4.7/unicode-in-value
  - glm-4.7/value-closer-followed-by-words
  - glm-4.7/value-types
  - glm-4.7/whitespace-in-value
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
  - hermes/claude-code-request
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
  - hermes/open-reasoning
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
  - hermes/reasoning-tags-in-value
  - hermes/reasoning-then-call
  - hermes/reasoning
  - hermes/repeated-token-in-prose
  - hermes/repeated-token-in-value
  - hermes/same-call-twice
  - hermes/schema-keywords-accepted
  - hermes/single-call
  - hermes/split-markers
  - hermes/think-tags-in-prose
  - hermes/trailing-angle-bracket
  - hermes/trailing-partial-marker
  - hermes/unclosed-call
  - hermes/unclosed-reasoning
  - hermes/unescaped-quotes-in-string
  - hermes/unicode-escapes
  - hermes/unicode-in-value
  - hermes/value-types
  - hermes/whitespace-in-value
  - kimi-k2/bare-call-ends-reasoning
  - kimi-k2/big-integer
  - kimi-k2/brace-in-value
  - kimi-k2/call-in-unclosed-reasoning
  - kimi-k2/characters-across-tokens
  - kimi-k2/closing-tag-in-value
  - kimi-k2/cut-before-section-end
  - kimi-k2/cut-in-open-reasoning
  - kimi-k2/cut-in-reasoning
  - kimi-k2/cut-in-value
  - kimi-k2/hyphen-in-name
  - kimi-k2/id-without-name
  - kimi-k2/id-without-prefix
  - kimi-k2/id-without-separators
  - kimi-k2/later-call-number
  - kimi-k2/long-argument
  - kimi-k2/marker-in-prose
  - kimi-k2/name-among-arguments
  - kimi-k2/nested-values
  - kimi-k2/no-arguments-then-call
  - kimi-k2/no-arguments
  - kimi-k2/null-as-string
  - kimi-k2/odd-tool-name
  - kimi-k2/open-reasoning
  - kimi-k2/parallel-calls
  - kimi-k2/prose-around-call
  - kimi-k2/prose-before-call
  - kimi-k2/prose-only
  - kimi-k2/reasoning-then-call
  - kimi-k2/reasoning
  - kimi-k2/same-call-twice
  - kimi-k2/single-call
  - kimi-k2/singular-section-markers
  - kimi-k2/spaces-between-markers
  - kimi-k2/trailing-angle-bracket
  - kimi-k2/unclosed-call
  - kimi-k2/unicode-in-value
  - kimi-k2/value-types
  - kimi-k2/whitespace-in-value
  - kimi-k3/answer-ends-reasoning
  - kimi-k3/big-integer
  - kimi-k3/characters-across-tokens
  - kimi-k3/cut-in-open-reasoning
  - kimi-k3/cut-in-value
  - kimi-k3/digits-in-string
  - kimi-k3/empty-string
  - kimi-k3/escaped-key
  - kimi-k3/long-argument
  - kimi-k3/marker-in-prose
  - kimi-k3/markup-characters-in-value
  - kimi-k3/message-closed-in-response
  - kimi-k3/nested-values
  - kimi-k3/no-arguments
  - kimi-k3/null-as-string
  - kimi-k3/odd-tool-name
  - kimi-k3/open-reasoning
  - kimi-k3/parallel-calls
  - kimi-k3/prose-before-call
  - kimi-k3/prose-only
  - kimi-k3/quotes-and-backslashes
  - kimi-k3/reasoning-prose-and-call
  - kimi-k3/reasoning-then-call
  - kimi-k3/response-closed-but-never-opened
  - kimi-k3/same-call-twice
  - kimi-k3/single-call
  - kimi-k3/tools-end-reasoning
  - kimi-k3/trailing-angle-bracket
  - kimi-k3/type-attribute
  - kimi-k3/unclosed-message
  - kimi-k3/unicode-in-value
  - kimi-k3/value-types
  - kimi-k3/whitespace-in-value
  - laguna/any-of-object
  - laguna/big-integer
  - laguna/characters-across-tokens
  - laguna/closing-tag-in-value
  - laguna/cut-in-open-reasoning
  - laguna/cut-in-value
  - laguna/digits-in-string
  - laguna/doubled-key-opener
  - laguna/empty-string
  - laguna/enum-without-type
  - laguna/json-in-string
  - laguna/json-sample-in-prose
  - laguna/leading-space-in-value
  - laguna/long-argument
  - laguna/marker-in-prose
  - laguna/markup-characters-in-value
  - laguna/nested-values
  - laguna/no-arguments
  - laguna/null-as-string
  - laguna/nullable-string
  - laguna/nullable-types
  - laguna/odd-tool-name
  - laguna/open-reasoning
  - laguna/parallel-calls
  - laguna/prose-around-call
  - laguna/prose-before-call
  - laguna/prose-only
  - laguna/quotes-and-backslashes
  - laguna/reasoning-then-call
  - laguna/ref-object
  - laguna/same-call-twice
  - laguna/single-call
  - laguna/trailing-angle-bracket
  - laguna/unclosed-call
  - laguna/unicode-in-value
  - laguna/value-types
  - laguna/whitespace-in-value
  - lfm2/big-integer
  - lfm2/bracket-in-value
  - lfm2/call-echoed-after-end
  - lfm2/call-without-opener
  - lfm2/characters-across-tokens
  - lfm2/closing-tag-in-value
  - lfm2/cut-in-reasoning
  - lfm2/cut-in-value
  - lfm2/dotted-name-beside-plain
  - lfm2/f-string-without-fields
  - lfm2/hyphen-in-name
  - lfm2/json-literals
  - lfm2/json-spelling-at-top-level
  - lfm2/keyword-as-parameter
  - lfm2/leading-zero-valid-python
  - lfm2/leading-zero
  - lfm2/long-argument
  - lfm2/marker-in-prose
  - lfm2/nested-values
  - lfm2/no-arguments
  - lfm2/null-as-string
  - lfm2/odd-tool-name
  - lfm2/other-quotes
  - lfm2/parallel-calls
  - lfm2/positional-argument
  - lfm2/prose-around-call
  - lfm2/prose-before-call
  - lfm2/prose-only
  - lfm2/quotes-and-backslashes
  - lfm2/raw-newline-in-string
  - lfm2/reasoning-then-call
  - lfm2/reasoning
  - lfm2/same-call-twice
  - lfm2/separators-in-value
  - lfm2/set-literal
  - lfm2/single-call
  - lfm2/split-escape
  - lfm2/trailing-angle-bracket
  - lfm2/unclosed-call
  - lfm2/unicode-in-value
  - lfm2/value-types
  - lfm2/whitespace-in-value
  - minimax-m2/any-of-object
  - minimax-m2/big-integer
  - minimax-m2/characters-across-tokens
  - minimax-m2/closing-tag-in-value
  - minimax-m2/cut-in-open-reasoning
  - minimax-m2/cut-in-value
  - minimax-m2/digits-in-string
  - minimax-m2/empty-string
  - minimax-m2/enum-without-type
  - minimax-m2/indented-tags
  - minimax-m2/invoke-tag-in-value
  - minimax-m2/leading-space-in-value
  - minimax-m2/long-argument
  - minimax-m2/marker-in-prose
  - minimax-m2/markup-characters-in-value
  - minimax-m2/nested-values
  - minimax-m2/no-arguments
  - minimax-m2/none-as-string
  - minimax-m2/null-as-string
  - minimax-m2/nullable-string
  - minimax-m2/nullable-types
  - minimax-m2/odd-tool-name
  - minimax-m2/one-parameter-per-delta
  - minimax-m2/open-reasoning
  - minimax-m2/parallel-calls
  - minimax-m2/parameters-in-closing-delta
  - minimax-m2/prose-around-call
  - minimax-m2/prose-before-call
  - minimax-m2/prose-only
  - minimax-m2/quotes-and-backslashes
  - minimax-m2/ref-object
  - minimax-m2/same-call-twice
  - minimax-m2/single-call
  - minimax-m2/trailing-angle-bracket
  - minimax-m2/two-call-blocks
  - minimax-m2/unclosed-call
  - minimax-m2/unicode-in-value
  - minimax-m2/value-types
  - minimax-m2/whitespace-in-value
  - mistral-args/big-integer
  - mistral-args/brace-in-value
  - mistral-args/call-with-id
  - mistral-args/call-without-opener
  - mistral-args/characters-across-tokens
  - mistral-args/cut-in-value
  - mistral-args/long-argument
  - mistral-args/marker-in-prose
  - mistral-args/nested-values
  - mistral-args/no-args-marker
  - mistral-args/no-arguments-then-call
  - mistral-args/no-arguments
  - mistral-args/null-as-string
  - mistral-args/odd-tool-name
  - mistral-args/opening-tag-in-value
  - mistral-args/parallel-calls
  - mistral-args/prose-after-unmarked-arguments
  - mistral-args/prose-and-two-calls-in-one-delta
  - mistral-args/prose-around-call
  - mistral-args/prose-before-call
  - mistral-args/prose-only
  - mistral-args/same-call-twice
  - mistral-args/single-call
  - mistral-args/trailing-square-bracket
  - mistral-args/unicode-in-value
  - mistral-args/value-types
  - mistral-args/whitespace-in-value
  - mistral-json/arguments-before-name
  - mistral-json/big-integer
  - mistral-json/brace-in-value
  - mistral-json/call-with-id
  - mistral-json/call-without-id
  - mistral-json/calls-with-ids
  - mistral-json/characters-across-tokens
  - mistral-json/comma-starts-delta
  - mistral-json/cut-in-value
  - mistral-json/list-without-commas
  - mistral-json/list-without-marker
  - mistral-json/long-argument
  - mistral-json/marker-in-prose
  - mistral-json/name-as-parameter
  - mistral-json/nested-values
  - mistral-json/no-arguments
  - mistral-json/null-as-string
  - mistral-json/odd-tool-name
  - mistral-json/opening-tag-in-value
  - mistral-json/parallel-calls
  - mistral-json/prose-around-call
  - mistral-json/prose-before-call
  - mistral-json/prose-only
  - mistral-json/same-call-twice
  - mistral-json/single-call
  - mistral-json/space-before-list
  - mistral-json/trailing-square-bracket
  - mistral-json/unicode-in-value
  - mistral-json/value-types
  - mistral-json/whitespace-in-value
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
  - qwen3-xml/crlf-in-value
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
  - qwen3-xml/infinite-number
  - qwen3-xml/integer-with-decimal-point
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
  - qwen3-xml/open-reasoning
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
  - qwen3-xml/quoted-closing-tag-in-reasoning
  - qwen3-xml/quotes-and-backslashes
  - qwen3-xml/reasoning-prose-and-call
  - qwen3-xml/reasoning-tags-in-value
  - qwen3-xml/reasoning-then-call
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
