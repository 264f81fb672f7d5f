/** What is borrowed from a real model so that a puppet looks like it. Never its weights. */
export interface RealModel {
  /** For the report. */
  origin: string;
  chatTemplate?: string;
  /** Each added token, and whether the source marks it: GGUF as CONTROL, a tokenizer as special. */
  tokens?: { source: 'gguf' | 'tokenizer'; marked: ReadonlyMap<string, boolean> };
  bosToken?: string;
  endToken?: string;
}
