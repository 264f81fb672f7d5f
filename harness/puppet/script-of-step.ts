import { createHash } from 'node:crypto';
import type { Case, Step } from '../corpus/case.ts';
import { tokenLimit } from '../wire/chat-request.ts';
import { cutIntoPieces } from './cut-into-pieces.ts';
import type { Persona } from './persona.ts';
import type { Script } from './script.ts';

export function scriptOfStep(testCase: Case, turn: number, persona: Persona): Script {
  const { emission, expect } = testCase.steps[turn] as Step;
  const countsTokens = expect.some(({ completionTokens }) => completionTokens !== undefined);
  const exact = countsTokens || tokenLimit(testCase.request) !== undefined;
  const pieces = cutIntoPieces(emission, { wholeTokens: persona.wholeTokens, exact });
  const endToken = expect[0].calls.length > 0 ? persona.callEndToken : persona.traits.endTokens[0];

  // With its content in the key, a script can never be mistaken for an older version of itself.
  const content = JSON.stringify([testCase.id, turn, pieces.map((piece) => piece.toString('hex')), endToken]);
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 8);
  // Templates may JSON-escape a tool's result, and the key must survive that.
  const name = testCase.id.replace(/[^\w/.-]/g, '_').slice(-80);
  return { key: `<<case:${name}:${hash}>>`, turn, pieces, endToken };
}

export function scriptsOfCase(testCase: Case, persona: Persona): Script[] {
  return testCase.steps.map((_step, turn) => scriptOfStep(testCase, turn, persona));
}
