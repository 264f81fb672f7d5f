import type { Defined, Fitting } from '../support/schema-checker.ts';
import type { DIALECT_SCHEMA } from './dialect.schema.ts';
export type WrittenDialect = Fitting<typeof DIALECT_SCHEMA>;

/** One model family's markup, as its `dialect.yaml` describes it. */
export interface Dialect extends Omit<WrittenDialect, 'profiles'> {
  /** The name of its folder. */
  name: string;
  tokens: string[];
  end_tokens: string[];
  profiles?: Profile[];
}

export interface Profile extends Defined<typeof DIALECT_SCHEMA, 'profile'> {
  name: string;
}

export function markersOf(dialect: Dialect): string[] {
  const { call_markers, reasoning, tokens, end_tokens } = dialect;
  const reasoningMarkers = reasoning ? [reasoning.open, reasoning.close] : [];
  return [...new Set([...call_markers, ...reasoningMarkers, ...tokens, ...end_tokens])];
}
