import type { Case, Emission } from '../corpus/case.ts';
import type { Dialect, Profile } from '../corpus/dialect.ts';
import type { Persona } from './persona.ts';

/** Thinking is off, or it is on and the model opens the block, or the prompt has opened it. */
export type Thinking = 'off' | 'self-opened' | 'pre-opened';

const MODES: Record<NonNullable<Profile['reasoning_opened_by']>, Thinking[]> = {
  model: ['self-opened'],
  prompt: ['pre-opened'],
  'prompt-after-tool': ['self-opened', 'pre-opened'],
};

export function thinkingModesOf(profile: Profile): Thinking[] {
  return ['off', ...(profile.reasoning_opened_by ? MODES[profile.reasoning_opened_by] : [])];
}

/** The mode in which a real model could have written the emission. */
export function thinkingOf({ text, reasoning_open }: Emission, { reasoning }: Dialect): Thinking {
  if (reasoning_open) return 'pre-opened';
  const hasMarker = reasoning && (text.includes(reasoning.open) || text.includes(reasoning.close));
  return hasMarker ? 'self-opened' : 'off';
}

export function suits({ dialect, profile }: Persona, testCase: Case): boolean {
  return testCase.steps.every(({ emission }) =>
    thinkingModesOf(profile).includes(thinkingOf(emission, dialect)),
  );
}

export function opensReasoning(prompt: string, { reasoning }: Dialect): boolean {
  return reasoning !== undefined && prompt.trimEnd().endsWith(reasoning.open.trimEnd());
}
