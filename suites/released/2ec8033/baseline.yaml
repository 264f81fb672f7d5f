version: 1
failures:
  - rule: tool-call/id-present
    reason: "Breaks: Each call has an `id`, a string that is not blank."
    case:
      - hermes/single-call
      - hermes/tool-round-trip
judged:
  - hermes/single-call
  - hermes/stop-across-tokens
  - hermes/tool-round-trip
