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
  /** What a puppet needs to pose as a model of this family. A case runs under the first that suits it. */
  profiles?: Profile[];
}

/** One model's use of a dialect. */
export interface Profile {
  name: string;
  /** The path of a Jinja chat template. How it ends the prompt decides who opens the reasoning block. */
  template: string;
  /** The template's own tokens, and those of the dialect's that have the CONTROL type in a GGUF file. */
  control_tokens?: string[];
  /** Tokens that only a Hugging Face tokenizer flags as special. */
  special_tokens?: string[];
  bos_token?: string;
  /** By default the dialect's first. */
  end_token?: string;
  /** Ends a turn that calls a tool. By default `end_token`. */
  call_end_token?: string;
  /** How the model writes a plain answer, with `{text}` for its words. By default, as it is. */
  answer?: string;
  /** How it writes a reasoning block, likewise. By default, on a line between the dialect's markers. */
  thought?: string;
  /** How it writes the dialect's `control` call, if a server would hold it to another form. */
  control?: string;
}

export function markersOf(dialect: Dialect): string[] {
  const { call_markers, reasoning, tokens, end_tokens } = dialect;
  const reasoningMarkers = reasoning ? [reasoning.open, reasoning.close] : [];
  return [...new Set([...call_markers, ...reasoningMarkers, ...tokens, ...end_tokens])];
}
