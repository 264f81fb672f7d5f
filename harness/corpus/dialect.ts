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
  /** The path of a Jinja chat template. */
  template: string;
  /**
   * Who opens the reasoning block when thinking is on; absent for a model that does not reason.
   * `prompt-after-tool`: the prompt does after a tool's result, and the model at other times.
   */
  reasoning_opened_by?: 'model' | 'prompt' | 'prompt-after-tool';
  /** The template's own tokens, and those of the dialect's that have the CONTROL type in a GGUF file. */
  control_tokens?: string[];
  /** Tokens that only a Hugging Face tokenizer flags as special. */
  special_tokens?: string[];
  bos_token?: string;
  /** By default the dialect's first. */
  end_token?: string;
  /** Ends a turn that calls a tool. By default `end_token`. */
  call_end_token?: string;
  /** For a model that wraps its text: how it answers `Hello.`, and does so after the thought `Let me see.` */
  controls?: { answer?: string; thought?: string };
}

export function markersOf(dialect: Dialect): string[] {
  const { call_markers, reasoning, tokens, end_tokens } = dialect;
  const reasoningMarkers = reasoning ? [reasoning.open, reasoning.close] : [];
  return [...new Set([...call_markers, ...reasoningMarkers, ...tokens, ...end_tokens])];
}
