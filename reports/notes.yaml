# What is known of the matrix's bugs beyond what a run shows. `npm run matrix` joins it into docs/findings.md.
#
# policy     Demands that a project may fairly refuse. A bug is one if its every case is named here, and none in `read`.
# gaps       What the target's makers say it does not support. They are matched in the same way.
# read       Faults that a model read beside their output. Each is shown with the smallest bug that has one of its
#            cases, and is left out once no bug does. `rule` is needed where a case shows several bugs.
# confirmed  How those were repeated without callproof. `confirmed_in` narrows that to some cases.
# elsewhere  Faults that runs with other settings showed.

policy:
  - demand: A call to an undeclared tool stays text, since the client never offered it
    cases: ["*/undeclared-tool", "*/undeclared-then-declared", "*/bare-block-undeclared"]
  - demand: Reasoning that is never closed is not also the answer. Studio copies it there on purpose
    cases: ["*/unclosed-reasoning"]
    targets: [unsloth-studio]
  - demand: A gateway mends its upstream's bad call ids, and relays no null among the calls. The client cannot tell whose fault they are
    cases: ["*/*-id", "*/*-ids", "*/junk-call-entry"]
    targets: [litellm, opencodex, portkey]
  - demand: Earlier reasoning is taken both as `reasoning` and as `reasoning_content`. OpenAI defines neither, and this server takes the one that it writes
    cases: ["requests/reasoning-back-*", hermes/reasoning-in-history]
    targets: [llama-server, ollama, sglang, llama-cpp-python, unsloth-studio]
  - demand: A new request does not end a stream that is under way. Its setting `interrupt_requests`, on by default, does that on purpose
    cases: [gemma4/answer-without-channel, gemma4/big-integer, gemma4/stop-across-tokens, "*/max-tokens"]
    targets: [llama-cpp-python]

targets:
  llama-server:
    remark: The newer build is the server inside the `xllamacpp` wheel, behind a command line of ours.
    confirmed: with curl on the bare server
    confirmed_in: ["hermes/*"]
    read:
      - fault: Text that might start a marker is never released
        cases: [hermes/trailing-angle-bracket]
      - fault: A stream loses text that might start a stop sequence
        cases: [hermes/stop-prefix-at-limit]
      - fault: A call needs a newline after its opening tag
        cases: [hermes/compact-call]
      - fault: A call that a stop sequence cut looks finished
        cases: [hermes/stop-in-value]
      - fault: A JSON answer is a server error
        cases: [llama3-json/json-answer]
      - fault: Anything after the first call is a server error
        cases: [llama3-json/parallel-calls]
      - fault: A stream has no role if the first token ends inside a character
        cases: [llama3-json/split-character-at-start]
      - fault: Unparsed markup is content when buffered, and vanishes when streamed
        cases: [harmony/no-tools-declared]
      - fault: A `tool_choice` that is an object is ignored
        cases: [hermes/tool-choice-named-other, hermes/allowed-tools-other]
      - fault: "`parallel_tool_calls: false` is ignored in some dialects"
        cases: [hermes/parallel-calls-off]
      - fault: Broken arguments in the history are a server error
        cases: [hermes/history-arguments-broken]
      - fault: A value's `type` attribute is ignored
        cases: [kimi-k3/type-attribute]
      - fault: The end token leaks from unclosed reasoning
        cases: [kimi-k3/tools-end-reasoning, muse/call-ends-reasoning]
      - fault: A call that was not asked for is a server error
        cases: [kimi-k3/no-tools-declared, kimi-k3/tool-choice-none, muse/no-tools-declared]
      - fault: A value loses whitespace at its edge, which damages code
        cases: [qwen3-xml/leading-space-in-value, glm-4.7/final-newline-in-value]
      - fault: Digits in a nullable string become a number
        cases: [ling3/nullable-string]
      - fault: Escapes in a Python string are not decoded
        cases: [lfm2/quotes-and-backslashes]
      - fault: Python's constants are copied into JSON
        cases: [lfm2/value-types]
      - fault: On Responses, an earlier answer with no `type` is refused
        cases: [requests/responses-untyped-messages, requests/responses-untyped-answer-parts]
      - fault: A null `reasoning_content` in the history is a server error
        cases: [requests/reasoning-back-null]
      - fault: A valid schema that it cannot turn into a grammar fails the request
        cases:
          [requests/schema-pattern-unanchored, requests/schema-boolean-property, requests/schema-ref-to-root]
      - fault: A number in an earlier call is cut to six digits
        cases: [requests/history-long-decimal]
        rule: prompt/calls
      - fault: On Messages, text that follows a result is put before it
        cases: [requests/result-then-user-text]
        rule: prompt/order
      - fault: On Responses, custom and namespace tools are dropped
        cases: [requests/responses-custom-tool, requests/responses-namespace-tools]
        rule: prompt/tools
      - fault: "`reasoning_effort`, or `output_config.effort` on Messages, does not reach the template"
        cases: [requests/switch-reasoning-effort]
        rule: prompt/switches
      - fault: A null description of a tool is a server error
        cases: [requests/tool-null-description]
      - fault: A freeform tool is refused as a server error
        cases: [requests/tool-freeform-with-grammar]
      - fault: A raw newline in a Python string is copied into JSON
        cases: [lfm2/raw-newline-in-string]
      - fault: On Responses, the events of a stream have no `output_index`
        cases: [requests/responses-string-input]
        rule: responses/output-index
    elsewhere:
      - On b9222 with Qwen3-Coder's own template, the grammar allows no parameter under a root `oneOf` (`qwen3-xml/one-of-at-root`), and none out of the schema's order (`qwen3-xml/parameters-out-of-order`).
      - On b11549 with MiniCPM5's own template, the grammar forbids the Python spelling in which that template writes values (`minicpm5/value-types`, `minicpm5/nested-values`).
      - In a live run on b9222, `required` is ignored under a template without tools (`live/tool-choice/required`), a JSON answer can keep its Markdown fence (`live/format/json-object`), and a freeform tool gets HTTP 500 (`live/tool-choice/named-custom`).
  ollama:
    remark: The `hermes` and `llama3-json` cases ran on its generic parser with a Go template of ours, and the others on its built-in parsers.
    gaps:
      - gap: It does not support `tool_choice` or `n`
        source: https://github.com/ollama/ollama/blob/008a6caeac6c7c6af9df335b69faa50d4cd9c0de/docs/api/openai-compatibility.mdx
        cases: ["*/*tool-choice*", "*/*allowed-tools*", "*/named-tool-*", "*/two-choices"]
      - gap: It does not support `previous_response_id`
        source: https://github.com/ollama/ollama/blob/008a6caeac6c7c6af9df335b69faa50d4cd9c0de/docs/api/openai-compatibility.mdx
        cases: ["requests/responses-stored-*"]
    confirmed: with curl on the bare server
    confirmed_in: ["*/crlf-in-value", glm-4.7/key-tag-in-value, glm-4.7/first-newline-in-value]
    read:
      - fault: A carriage return in a value is lost, so an edit of a Windows file cannot match
        cases: [qwen3-xml/crlf-in-value, glm-4.7/crlf-in-value]
      - fault: A key tag inside a value ends it, and the rest becomes an argument with no name
        cases: [glm-4.7/key-tag-in-value]
      - fault: A value loses its first newline
        cases: [glm-4.7/first-newline-in-value]
      - fault: "A `$ref` or `const` reaches the model as `{}`"
        cases: [requests/schema-ref, requests/schema-const]
        rule: prompt/schema
      - fault: A call gets the arguments of an undeclared one before it
        cases: [hermes/undeclared-then-declared]
      - fault: JSON with a `name` in prose becomes a call
        cases: [laguna/json-sample-in-prose]
      - fault: A call that is drafted in reasoning is delivered
        cases: [qwen3-xml/call-in-closed-reasoning]
      - fault: Every character beyond ASCII is destroyed
        cases: [olmo3/unicode-in-value]
      - fault: Integers beyond 2⁵³ are rounded
        cases: [hermes/big-integer]
      - fault: A newline in a value wipes the call
        cases: [functiongemma/whitespace-in-value]
      - fault: An empty list becomes null
        cases: [functiongemma/nested-values]
      - fault: null becomes a string
        cases: [functiongemma/value-types]
      - fault: The string `null` becomes null
        cases: [qwen3-xml/null-as-string]
      - fault: "`$ref`, a root `oneOf` and a bare `enum` do not type a value"
        cases: [qwen3-xml/ref-object, qwen3-xml/one-of-at-root, qwen3-xml/enum-without-type]
      - fault: A value loses its last newline
        cases: [glm-4.7/final-newline-in-value]
      - fault: Escapes in a Python string are not decoded
        cases: [lfm2/quotes-and-backslashes]
      - fault: A closing tag inside a string ends the call
        cases:
          [gemma4/closing-tag-in-value, deepseek-v3.1/closing-tag-in-value, qwen3-xml/closing-tag-in-value]
      - fault: Braces inside a string are counted
        cases: [llama3-json/brace-in-value]
      - fault: A hyphen or space in a key loses the call
        cases: [gemma4/odd-keys, gemma4/spaces-in-key]
      - fault: A hyphen in a tool's name loses the call
        cases: [olmo3/hyphen-in-name]
      - fault: A call's closing brace leaks
        cases: [llama3-json/parallel-calls]
      - fault: After a parser error the model can hang
        cases: [qwen3-xml/parameter-tag-in-value, mistral-args/no-tools-declared]
      - fault: A run of equal tokens breaks the reply off
        cases: [hermes/repeated-token-in-prose, hermes/repeated-token-in-value]
      - fault: A turn that the token limit cut finishes with `tool_calls`
        cases: [gemma4/cut-in-value, hermes/cut-in-second-call]
      - fault: A call that the token limit cut is a server error
        cases: [harmony/cut-in-value]
      - fault: A parser error ends a stream silently
        cases: [qwen3-xml/call-then-broken-block]
      - fault: A block that is unclosed or does not parse vanishes, with the text after it
        cases: [hermes/marker-in-prose, hermes/junk-in-call-block, qwen3-xml/unclosed-call]
      - fault: A call to an undeclared tool vanishes
        cases: [hermes/undeclared-tool]
      - fault: Text after the first call is lost
        cases: [hermes/prose-around-call]
      - fault: Text that might start a marker is never released
        cases: [hermes/trailing-angle-bracket]
      - fault: With no tools, a call vanishes when buffered and is delivered when streamed
        cases: [qwen3-xml/no-tools-declared]
      - fault: The role is in every chunk
        cases: [hermes/single-call]
        rule: role/once
      - fault: "`max_completion_tokens` is ignored"
        cases: [hermes/max-completion-tokens]
      - fault: "`parallel_tool_calls` is ignored"
        cases: [hermes/parallel-calls-off]
      - fault: Malformed calls are half parsed
        cases:
          [
            laguna/marker-in-prose,
            qwen3-xml/name-as-element-text,
            qwen3-xml/two-functions-in-one-block,
            glm-4.7/doubled-key-tag,
            harmony/doubled-channel,
            harmony/missing-message-marker,
            lfm2/set-literal,
          ]
      - fault: Thinking has no signature on Messages, so the AI SDK throws on a buffered reply
        cases: [hermes/reasoning]
        rule: messages/thinking-signature
      - fault: An earlier call is lost if its text is in parts, or in an assistant message right before it
        cases: [requests/history-text-then-call-apart, requests/history-parts-beside-call]
        rule: prompt/calls
      - fault: A property whose schema is `true` fails the request
        cases: [requests/schema-boolean-property]
      - fault: A freeform tool reaches the model with no name
        cases: [requests/tool-freeform-with-grammar]
      - fault: Stray markers leak
        cases: [qwen3-xml/closers-after-call]
      - fault: On Messages, an empty turn has null for its `content`
        cases: [hermes/empty-answer]
        rule: messages/envelope
      - fault: On Responses, an offered `web_search` becomes a tool with no name, and the generic parser gives a call that name
        cases: [requests/codex-session]
        rule: responses/function-call-fields
      - fault: On Responses, the tools of a namespace are dropped
        cases: [requests/responses-namespace-tools]
        rule: prompt/tools
      - fault: On Responses, text before a call is never finished, and the call takes its index
        cases: [hermes/prose-before-call]
        rule: responses/output-index
      - fault: On Responses, text before a call is left out of the final output, which is null for an empty turn
        cases: [hermes/prose-before-call, hermes/empty-answer]
        rule: responses/final-output
      - fault: On Responses, a turn that the token limit cut is `completed`
        cases: [hermes/max-tokens]
        rule: responses/incomplete
  vllm:
    confirmed: with curl on the bare server
    confirmed_in: ["hermes/*", "qwen3-xml/*", "gemma4/*"]
    read:
      - fault: Text after the first call is lost
        cases: [hermes/prose-around-call, qwen3-xml/prose-around-call, gemma4/prose-between-calls]
      - fault: Text that might start a marker is never released
        cases: [hermes/trailing-angle-bracket]
      - fault: A call that is drafted in reasoning is delivered, and the answer is lost
        cases: [hermes/call-in-closed-reasoning, qwen3-xml/marker-in-reasoning]
      - fault: A name after the arguments is streamed as part of them
        cases: [hermes/arguments-before-name]
      - fault: A closing tag inside a value ends the call
        cases: [qwen3-xml/function-tag-in-value, hermes/closing-tag-in-value, gemma4/closing-tag-in-value]
      - fault: Reasoning markers are cut out of a value
        cases: [gemma4/reasoning-tags-in-value]
      - fault: Numbers that the schema does not type become strings
        cases: [gemma4/spaces-in-key, gemma4/nested-values]
      - fault: "`$ref` and a root `oneOf` do not type a value"
        cases: [qwen3-xml/ref-object, qwen3-xml/one-of-at-root]
      - fault: An answer that starts with the word `thought` becomes reasoning
        cases: [gemma4/channel-name-in-prose]
      - fault: A name that the token limit cut becomes a call
        cases: [qwen3-xml/cut-in-name, gemma4/cut-in-name]
      - fault: A call that a stop sequence or the end token cut looks finished
        cases: [hermes/stop-in-value, hermes/ends-in-json, qwen3-xml/ends-in-value]
      - fault: With no tools, markup and the text after it vanish
        cases: [qwen3-xml/marker-in-prose-without-tools, gemma4/no-tools-declared]
      - fault: A named `tool_choice` is not enforced in this dialect
        cases: [gemma4/tool-choice-named-other]
      - fault: A block that does not parse vanishes
        cases: [hermes/junk-in-call-block, qwen3-xml/junk-in-call-block]
      - fault: A call with no `arguments` key is streamed with empty arguments
        cases: [hermes/arguments-left-out, hermes/args-key]
      - fault: Broken JSON is streamed as a call
        cases: [hermes/raw-newline-in-string, hermes/leading-zero]
      - fault: Malformed calls are half parsed
        cases:
          [
            hermes/arguments-as-string,
            gemma4/ordinary-quotes,
            gemma4/keyword-arguments,
            qwen3-xml/unclosed-parameter,
          ]
      - fault: Stray closing tags leak
        cases: [qwen3-xml/closers-after-call]
      - fault: A second reasoning block keeps the channel's name
        cases: [gemma4/second-reasoning-channel]
      - fault: On Responses, only the first part of an earlier answer reaches the model
        cases: [requests/responses-answer-in-two-parts]
        rule: prompt/messages
      - fault: On Responses, an earlier refusal is a server error
        cases: [requests/responses-answer-refusal]
  vllm-rust:
    confirmed: with curl on the bare server
    read:
      - fault: A name after the arguments loses the call
        cases: [hermes/arguments-before-name]
      - fault: Reasoning markers inside a value break the call
        cases: [hermes/reasoning-tags-in-value]
      - fault: A call that is drafted in reasoning is delivered
        cases: [hermes/call-in-closed-reasoning, qwen3-xml/marker-in-reasoning]
      - fault: A closing tag inside a value loses the call
        cases: [qwen3-xml/closing-tag-in-value]
      - fault: A root `oneOf` does not type a value
        cases: [qwen3-xml/one-of-at-root]
      - fault: A call that a stop sequence or the end token cut looks finished
        cases: [hermes/stop-in-value, hermes/ends-in-json]
      - fault: With no tools, a call vanishes
        cases: [gemma4/no-tools-declared]
      - fault: A named `tool_choice` is not enforced in this dialect
        cases: [gemma4/tool-choice-named-other]
      - fault: An unclosed block vanishes
        cases: [qwen3-xml/unclosed-call, gemma4/unclosed-call]
      - fault: A block that does not parse comes back without its opening tag
        cases: [hermes/junk-in-call-block, qwen3-xml/unclosed-parameter]
      - fault: A call is delivered before its arguments are known to parse
        cases: [hermes/arguments-left-out, hermes/args-key]
      - fault: Other quotes are kept in a value
        cases: [gemma4/ordinary-quotes]
      - fault: Stray markers leak
        cases: [gemma4/channel-opener-after-call, qwen3-xml/closers-after-call]
  dynamo:
    remark: It ran with no grammar. By default its workers steer the model with one, which keeps most malformed markup from being written.
    confirmed: with curl on the bare server
    read:
      - fault: A value loses its outer whitespace, which damages code
        cases: [qwen3-xml/leading-space-in-value]
      - fault: Entities are unescaped, though values are verbatim
        cases: [qwen3-xml/markup-characters-in-value]
      - fault: The string `null` becomes null
        cases: [qwen3-xml/null-as-string]
      - fault: "`anyOf`, `$ref`, a root `oneOf` and a bare `enum` do not type a value"
        cases:
          [
            qwen3-xml/nullable-string,
            qwen3-xml/ref-object,
            qwen3-xml/one-of-at-root,
            qwen3-xml/enum-without-type,
          ]
      - fault: An exponent, or a space in a key, empties the call
        cases: [gemma4/exponent-number, gemma4/spaces-in-key]
      - fault: JSON with a `name` in prose becomes a call
        cases: [hermes/json-sample-in-prose]
      - fault: A closing tag inside a value ends the call
        cases: [hermes/closing-tag-in-value, qwen3-xml/function-tag-in-value]
      - fault: Reasoning markers are cut out of a value
        cases: [hermes/reasoning-tags-in-value]
      - fault: A stream that the token limit cut finishes twice, if it asks for usage
        cases: [hermes/cut-in-second-call]
      - fault: A cut call is completed
        cases: [hermes/stop-in-value, hermes/cut-in-name]
      - fault: Errors have another shape
        cases: [hermes/error-in-prose]
        rule: error/body-shape
      - fault: A block that is unclosed or does not parse vanishes
        cases: [hermes/marker-in-prose, hermes/missing-outer-brace]
      - fault: Malformed calls are half parsed
        cases: [hermes/args-key, hermes/arguments-as-string, gemma4/ordinary-quotes]
      - fault: Stray markers leak
        cases: [qwen3-xml/closers-after-call, gemma4/channel-opener-after-call]
  sglang:
    read:
      - fault: Later fragments of a call have a null name, on which openai-node 7 throws if the tool is strict
        cases: [hermes/prose-before-call]
        rule: tool-call/continuation-omits-fields
      - fault: Text after a call is lost
        cases: [hermes/prose-around-call]
      - fault: Text in the same step as the opening tag is lost
        cases: [hermes/prose-before-call]
      - fault: Text that might start a marker is never released
        cases: [hermes/trailing-angle-bracket]
      - fault: A call that the model only thought about is made, and the answer is lost
        cases: [hermes/call-in-closed-reasoning]
      - fault: Reasoning tags count wherever they stand
        cases: [hermes/reasoning-tags-in-value]
      - fault: A call needs a newline after its opening tag
        cases: [hermes/compact-call]
      - fault: A call's `index` is its tool's place in `tools`, so clients merge two calls of one tool
        cases: [gemma4/same-call-twice]
      - fault: Null becomes a string
        cases: [gemma4/null-for-nullable-string]
      - fault: The string `null` becomes null
        cases: [qwen3-xml/null-as-string]
      - fault: A `$ref` in the schema is not followed
        cases: [qwen3-xml/ref-object]
      - fault: A closing tag inside a value cuts it short
        cases: [qwen3-xml/closing-tag-in-value]
      - fault: "`parallel_tool_calls: false` is ignored"
        cases: [hermes/parallel-calls-off]
      - fault: A call that a stop sequence cut looks finished
        cases: [hermes/stop-in-value]
      - fault: An error body has no `error` object
        cases: [hermes/error-in-prose]
      - fault: A block that cannot be parsed vanishes, with all text after it
        cases: [qwen3-xml/marker-in-prose]
      - fault: Broken JSON is streamed as a call with a shorter value
        cases: [hermes/raw-newline-in-string]
      - fault: A call without `arguments` streams none
        cases: [hermes/arguments-left-out]
      - fault: Arguments under another key are dropped
        cases: [hermes/args-key]
      - fault: Arguments given as a string are encoded twice
        cases: [hermes/arguments-as-string]
      - fault: Each stray `</function>` streams a closing brace
        cases: [qwen3-xml/closers-after-call]
      - fault: A call is streamed with no name and no id
        cases: [qwen3-xml/name-as-element-text]
      - fault: Ordinary quotes become part of a value
        cases: [gemma4/ordinary-quotes]
      - fault: A made-up prefix becomes part of the name
        cases: [gemma4/invented-namespace]
      - fault: A stray channel marker is shown
        cases: [gemma4/channel-closer-before-call]
      - fault: Thinking has no signature on Messages, so the AI SDK throws on a buffered reply
        cases: [hermes/reasoning]
        rule: messages/thinking-signature
      - fault: The value `inf` becomes `Infinity`, which is no JSON
        cases: [qwen3-xml/infinite-number]
      - fault: Reasoning tags in an answer move its start into the reasoning
        cases: [hermes/think-tags-in-prose]
      - fault: On Responses, the tools of a namespace are dropped
        cases: [requests/responses-namespace-tools]
        rule: prompt/tools
      - fault: On Responses, `allowed_tools` is not enforced
        cases: [hermes/allowed-tools-other]
        rule: responses/tool-choice
  mlx-lm:
    read:
      - fault: A stop sequence is cut out, and generation goes on
        cases: [hermes/stop-across-tokens]
      - fault: A call with no `arguments` key drops the connection
        cases: [hermes/arguments-left-out]
      - fault: A block that does not parse vanishes
        cases: [hermes/junk-in-call-block]
      - fault: An opening tag in prose swallows the rest
        cases: [qwen3-xml/marker-in-prose-without-tools, glm-4.7/marker-in-prose]
      - fault: Text that might start a marker is discarded
        cases: [hermes/trailing-angle-bracket]
      - fault: Text after a Mistral call is lost
        cases: [mistral-args/prose-around-call]
      - fault: A closing tag inside a string ends the block
        cases: [hermes/closing-tag-in-value]
      - fault: A call that is drafted in reasoning is delivered
        cases: [hermes/call-in-closed-reasoning]
      - fault: A value loses its outer whitespace
        cases: [glm-4.7/whitespace-in-value]
      - fault: Integers beyond 2⁵³ are rounded
        cases: [qwen3-xml/big-integer]
      - fault: The string `null` becomes null
        cases: [qwen3-xml/null-as-string]
      - fault: "`anyOf`, `$ref` and a bare `enum` do not type a value"
        cases: [glm-4.7/nullable-string, minimax-m2/ref-object, qwen3-xml/enum-without-type]
      - fault: A hyphen or space in a key loses the call
        cases: [gemma4/odd-keys, gemma4/spaces-in-key]
      - fault: A call's id is taken for its name
        cases: [mistral-args/call-with-id]
      - fault: A cut call has a marker in its name
        cases: [kimi-k2/cut-in-value]
      - fault: Malformed calls are half parsed
        cases: [qwen3-xml/two-functions-in-one-block, qwen3-xml/unclosed-parameter]
      - fault: The role is in every chunk
        cases: [hermes/single-call]
        rule: role/once
      - fault: The usage chunk has the wrong `object`
        cases: [hermes/single-call]
        rule: envelope/object
      - fault: "`tool_choice`, `parallel_tool_calls` and `n` are ignored"
        cases: [hermes/tool-choice-none, hermes/parallel-calls-off, hermes/two-choices]
      - fault: A call is delivered when there are no tools
        cases: [hermes/no-tools-declared]
  mlx-lm-parsers:
    remark: This drives the server's request handler with no model or socket.
    read:
      - fault: FunctionGemma calls are lost if they have a list, a nested value, a `}` in a string or a hyphen in the name
        cases:
          [
            functiongemma/value-types,
            functiongemma/nested-values,
            functiongemma/brace-in-value,
            functiongemma/odd-tool-name,
          ]
      - fault: A hyphen in a tool's name loses a Python call
        cases: [lfm2/hyphen-in-name]
      - fault: Text after a Mistral JSON list loses the call too
        cases: [mistral-json/prose-around-call]
      - fault: Malformed calls are half parsed
        cases: [lfm2/positional-argument, glm-4.7/missing-key-opener, hermes/arguments-as-string]
      - fault: An opening tag in prose swallows the rest
        cases: [qwen3-xml/marker-in-prose-without-tools, glm-4.7/marker-in-prose]
      - fault: Text after a Mistral call is lost
        cases: [mistral-args/prose-around-call]
      - fault: A value loses its outer whitespace
        cases: [glm-4.7/whitespace-in-value]
      - fault: "`anyOf`, `$ref` and a bare `enum` do not type a value"
        cases: [glm-4.7/nullable-string, minimax-m2/ref-object, qwen3-xml/enum-without-type]
      - fault: A call's id is taken for its name
        cases: [mistral-args/call-with-id]
      - fault: A cut call has a marker in its name
        cases: [kimi-k2/cut-in-value]
      - fault: A closing tag inside a string ends the block
        cases: [hermes/closing-tag-in-value]
      - fault: Integers beyond 2⁵³ are rounded
        cases: [qwen3-xml/big-integer]
      - fault: Text that might start a marker is discarded
        cases: [hermes/trailing-angle-bracket]
  transformers:
    gaps:
      - gap: Its log calls `tool_choice`, `parallel_tool_calls` and `n` unsupported
        cases:
          ["*/*tool-choice*", "*/*allowed-tools*", "*/named-tool-*", "*/*parallel-calls-off", "*/two-choices"]
    read:
      - fault: The text beside an earlier call is left out of the prompt
        cases: [requests/history-text-beside-call]
      - fault: Earlier reasoning is left out of the prompt
        cases: [requests/loop-own-reasoning]
      - fault: Each stretch of content overwrites the last
        cases: [hermes/prose-around-call]
      - fault: A value loses its outer whitespace, which damages code
        cases: [qwen3-xml/leading-space-in-value]
      - fault: A call that the token limit cut is a client error
        cases: [hermes/cut-in-value]
      - fault: A turn that the token limit cut finishes with `tool_calls`
        cases: [qwen3-xml/cut-in-value]
      - fault: The stop sequence stays in the text
        cases: [hermes/stop-across-tokens]
      - fault: The end token leaks from unclosed reasoning
        cases: [hermes/unclosed-reasoning]
      - fault: A hyphen in a tool's name is an error
        cases: [gemma4/hyphen-in-name]
      - fault: A hyphen or space in a key is an error
        cases: [gemma4/odd-keys, gemma4/spaces-in-key]
      - fault: A closing tag inside a string is an error
        cases: [hermes/closing-tag-in-value]
      - fault: "`$ref`, a root `oneOf` and a bare `enum` do not type a value"
        cases: [qwen3-xml/ref-object, qwen3-xml/one-of-at-root, qwen3-xml/enum-without-type]
      - fault: An unclosed block vanishes from a stream
        cases: [hermes/unclosed-call]
      - fault: A call with no `arguments` key is a server error
        cases: [hermes/arguments-left-out]
      - fault: Malformed calls are half parsed
        cases:
          [hermes/bare-string-argument, qwen3-xml/two-functions-in-one-block, qwen3-xml/unclosed-parameter]
      - fault: Errors have another shape
        cases: [hermes/closing-tag-in-value]
        rule: error/body-shape
      - fault: A call is delivered when there are no tools
        cases: [hermes/no-tools-declared]
  llama-cpp-python:
    confirmed: with curl on the bare server
    read:
      - fault: A stream never has usage
        cases: [hermes/single-call]
        rule: usage/stream-final-chunk
      - fault: A history with a call is a server error
        cases: [gemma4/open-reasoning-after-result]
      - fault: A request that it does not support is a server error
        cases: [hermes/json-schema, hermes/allowed-tools-other]
      - fault: A choice of an undeclared tool is a server error
        cases: [hermes/named-tool-undeclared]
      - fault: "`max_completion_tokens` is ignored"
        cases: [hermes/max-completion-tokens]
      - fault: "`n` is ignored"
        cases: [hermes/two-choices]
  unsloth-studio:
    remark: It runs on llama-server b9222, and passes some of its faults on.
    confirmed: with curl on the bare server
    read:
      - fault: Text that might start a marker is never released
        cases: [hermes/trailing-angle-bracket]
      - fault: A call that a stop sequence cut looks finished
        cases: [hermes/stop-in-value]
      - fault: Broken arguments in the history are a server error
        cases: [hermes/history-arguments-broken]
    elsewhere:
      - With llama-server's parser switched off, its healing leaves tags in the content (`qwen3-xml/compact-call`, `qwen3-xml/unclosed-call`), splits a value in single quotes at a comma (`gemma4/comma-in-single-quotes`), and mends an unclosed parameter only when buffered (`qwen3-xml/unclosed-parameter`). Each is confirmed with curl.
  ai-sdk-tool-parser:
    confirmed: through `generateText` or `streamText` on a mock model
    read:
      - fault: A value loses its outer whitespace, which damages code
        cases: [qwen3-xml/leading-space-in-value]
      - fault: Entities are unescaped, though values are verbatim
        cases: [qwen3-xml/markup-characters-in-value]
      - fault: A closing tag inside a value cuts it short
        cases: [qwen3-xml/function-tag-in-value]
      - fault: null becomes a string
        cases: [qwen3-xml/nullable-types]
      - fault: "`$ref`, `anyOf` and a bare `enum` do not type a value"
        cases: [qwen3-xml/ref-object, qwen3-xml/any-of-object, qwen3-xml/enum-without-type]
      - fault: Integers beyond 2⁵³ are rounded, as the AI SDK would round them next
        cases: [qwen3-xml/big-integer]
      - fault: Arguments under another key are dropped
        cases: [hermes/args-key]
      - fault: A mended call leaves its tag behind
        cases: [hermes/unclosed-call]
  litellm:
    remark: Its upstream is an `openai/` model.
    read:
      - fault: On Messages, the arguments of interleaved calls are mixed into one
        cases: [hermes/backend-calls-interleaved]
      - fault: A think block is split off only when buffered
        cases: [hermes/reasoning]
      - fault: Only the first choice of a stream is finished
        cases: [hermes/two-choices]
      - fault: A fragment whose id is a number is dropped
        cases: [hermes/numeric-id]
      - fault: A null among the calls fails only when buffered
        cases: [hermes/junk-call-entry]
      - fault: On Responses, a streamed call to a custom tool becomes three calls
        cases: [requests/responses-custom-call]
        rule: expect/tool-calls
      - fault: On Messages, `disable_parallel_tool_use` is not passed on
        cases: [hermes/backend-parallel-calls-off]
      - fault: On Messages, a call that the token limit cut is a server error when buffered
        cases: [hermes/backend-cut-call]
      - fault: On Responses, an earlier refusal is dropped
        cases: [requests/responses-answer-refusal]
        rule: prompt/messages
      - fault: On Responses, a reasoning item has no `summary`
        cases: [hermes/backend-reasoning]
        rule: responses/shape
  opencodex:
    read:
      - fault: Text between a call and its output makes it invent a failed result and a second call
        cases: [requests/responses-text-after-call]
      - fault: A null `max_output_tokens` or `previous_response_id` is refused
        cases: [requests/responses-null-fields]
      - fault: A call that the token limit cut is a failure
        cases: [hermes/backend-cut-call]
      - fault: A call with an empty id vanishes
        cases: [hermes/empty-id]
        rule: expect/tool-calls
      - fault: A call with no id fails only when buffered
        cases: [hermes/missing-id, hermes/null-id]
        rule: expect/error
      - fault: On Responses, reasoning text is streamed into a part that was never added
        cases: [requests/responses-effort-and-summary]
        rule: responses/content-part-order
  portkey:
    remark: It ran with `@hono/node-server` 1.13.5.
    read:
      - fault: A stream ends cleanly when the upstream's connection breaks
        cases: [hermes/drop-in-prose]
    elsewhere:
      - After a plain `npm install` of 1.15.2, which takes `@hono/node-server` 1.19.20, every stream gets HTTP 500 with no `error` object. It is [a known fault](https://github.com/Portkey-AI/gateway/issues/1389), confirmed with curl.
