import { createHash } from 'node:crypto';
import type { Case } from '../corpus/case.ts';
import { cutIntoPieces } from './cut-into-pieces.ts';
import type { Persona } from './persona.ts';
import { asAnswer, puppetControls } from './puppet-controls.ts';
import type { Script } from './script.ts';
import { scriptsOfCase } from './script-of-step.ts';
import { thinkingNeededBy } from './thinking.ts';
import { whyUnscriptable } from './why-unscriptable.ts';

export const SIGNATURE_KEY = '<<callproof:signature>>';
export const SIGNATURE = /Puppet (?<persona>[^\s"]+) [0-9a-f]{16}/;

/** All that one puppet can write. */
export interface Repertoire {
  scripts: Script[];
  /** What it answers to SIGNATURE_KEY: who it poses as, and a hash of its template, tokens and scripts. */
  signature: string;
}

export function repertoireOf(persona: Persona, cases: readonly Case[]): Repertoire {
  const { id, traits, wholeTokens, thinkingModes } = persona;
  const controls = thinkingModes.flatMap((thinking) => Object.values(puppetControls(persona, thinking)));
  const scripts = [...controls, ...cases].flatMap((testCase) => scriptsOfCase(testCase, persona));
  const hash = createHash('sha256').update(JSON.stringify([traits, scripts.map(({ key }) => key)]));
  const signature = `Puppet ${id} ${hash.digest('hex').slice(0, 16)}`;
  const pieces = cutIntoPieces({ text: asAnswer(persona, signature) }, { wholeTokens, exact: false });
  return {
    signature,
    scripts: [{ key: SIGNATURE_KEY, turn: 0, pieces, endToken: traits.endTokens[0] }, ...scripts],
  };
}

export function suits(persona: Persona, testCase: Case): boolean {
  const { dialect, thinkingModes } = persona;
  const needed = thinkingNeededBy(testCase, dialect);
  return testCase.dialect === dialect.name && needed.every((mode) => thinkingModes.includes(mode));
}

/** The cases that go into a model which its user loads. */
export function casesFor(persona: Persona, corpus: readonly Case[]): Case[] {
  return corpus.filter((testCase) => suits(persona, testCase) && !whyUnscriptable(testCase, persona));
}
