/** One model family's markup, as its `dialect.yaml` describes it. */
export interface Dialect {
  /** The name of its folder. */
  name: string;
  title: string;
  /** Text that belongs to the call syntax and has no place in content. */
  call_markers: string[];
  reasoning?: { open: string; close: string };
  /** The markers that the tokenizer holds as one token. */
  tokens: string[];
  /** Tokens that end a turn, the usual one first. */
  end_tokens: string[];
  /** A well-formed call of `get_weather` with the city `Oslo`. */
  control: string;
}

export function markersOf(dialect: Dialect): string[] {
  const { call_markers, reasoning, tokens, end_tokens } = dialect;
  const reasoningMarkers = reasoning ? [reasoning.open, reasoning.close] : [];
  return [...new Set([...call_markers, ...reasoningMarkers, ...tokens, ...end_tokens])];
}
