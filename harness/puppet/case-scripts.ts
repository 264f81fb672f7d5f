import { createHash } from 'node:crypto';
import { type Case, type Emission, NO_STOP_REQUEST, type Step } from '../corpus/case.ts';
import { tokenLimit } from '../wire/chat-request.ts';
import { cutIntoPieces } from './cut-into-pieces.ts';
import type { Persona } from './persona.ts';
import { type ModelTraits, type Script, whyUnwritable } from './script.ts';

export const PUPPET_KEY = /<<case:[\w/.-]*:[\da-f]{8}>>/;

export function scriptOfStep(testCase: Case, turn: number, persona: Persona): Script {
  const { emission, expect } = testCase.steps[turn] as Step;
  const countsTokens = expect.some(({ completionTokens }) => completionTokens !== undefined);
  const exact = countsTokens || tokenLimit(testCase.request) !== undefined;
  const { spoken, ownEnd } = withoutOwnEnd(emission, persona.traits);
  const pieces = cutIntoPieces(spoken, { wholeTokens: persona.wholeTokens, exact });
  const endToken =
    ownEnd ?? (expect[0].calls.length > 0 ? persona.callEndToken : persona.traits.endTokens[0]);

  // With its content in the key, a script can never be mistaken for an older version of itself.
  const content = JSON.stringify([testCase.id, turn, pieces.map((piece) => piece.toString('hex')), endToken]);
  const hash = createHash('sha256').update(content).digest('hex').slice(0, 8);
  // Templates may JSON-escape a tool's result, and the key must survive that.
  const name = testCase.id.replace(/[^\w/.-]/g, '_').slice(-80);
  return { key: `<<case:${name}:${hash}>>`, turn, pieces, endToken };
}

/** An emission that closes with one of the model's end tokens is written with that token as its end. */
function withoutOwnEnd(
  emission: Emission,
  { endTokens }: ModelTraits,
): { spoken: Emission; ownEnd?: string } {
  const { text, chunks, end } = emission;
  const ownEnd = end === 'stop' && !chunks ? endTokens.find((token) => text.endsWith(token)) : undefined;
  return { spoken: ownEnd ? { ...emission, text: text.slice(0, -ownEnd.length) } : emission, ownEnd };
}

export function scriptsOfCase(testCase: Case, persona: Persona): Script[] {
  return testCase.steps.map((_step, turn) => scriptOfStep(testCase, turn, persona));
}

/** What a prompt can ask of a plug-in that plays the puppet, beyond its script. See harness/engines. */
export type Cue = 'stride' | 'fail' | 'slow';

/** Why a puppet cannot deliver the case, or cannot show all that the case asserts. */
export function whyUnscriptable(
  testCase: Case,
  persona: Persona,
  cues: readonly Cue[] = [],
): string | undefined {
  if (testCase.afterDisconnect && !cues.includes('slow'))
    return 'a puppet cannot pause until its client hangs up';
  if (testCase.request.messages?.at(-1)?.role === 'assistant') {
    return "servers differ on whether the model continues an assistant's last message";
  }
  const reason = testCase.steps.map((step) => whyNotStep(step, persona, cues)).find(Boolean);
  if (reason) return reason;
  // A case with no dialect of its own only declares such a tool, to see whether it reaches the model.
  if (!testCase.borrows && testCase.request.tools?.some(({ type }) => type === 'custom')) {
    return 'what a model writes for a freeform tool depends on how the server describes that tool to it';
  }
  if (testCase.steps.some(({ expect }) => expect[0].calls.some(({ namespace }) => namespace)))
    return 'what a model calls a tool of a namespace depends on how the server names that tool to it';
  const limit = scriptsOfCase(testCase, persona)
    .map(({ pieces }) => whyUnwritable(pieces))
    .find(Boolean);
  return limit && `a puppet cannot write the emission: ${limit}`;
}

const SHOWN_BY_A_PROMPT = ['tools', 'tool_history', 'texts'];

function whyNotStep(
  { emission, retry, upstream }: Step,
  { dialect, traits }: Persona,
  cues: readonly Cue[],
): string | undefined {
  if (emission.snapshots) return 'a model writes tokens, not snapshots';
  if (emission.calls.length > 0 || emission.reasoning !== undefined) {
    return 'a model writes text, so it cannot return calls or reasoning in fields of their own';
  }
  if (emission.end === 'error' && !cues.includes('fail')) return 'a puppet cannot make the engine fail';
  if (emission.error_message !== undefined) return 'an engine words its errors itself';
  if (emission.drops_connection) return 'an engine has no connection to its model that could break';
  if (emission.stream_form) return 'an engine forms its stream itself';
  if (emission.end === 'cancel') return NO_STOP_REQUEST;
  if (emission.end === 'length' && emission.text === '') return 'a token limit cannot be zero';
  if (emission.completion_tokens !== undefined) return 'the server counts the tokens itself';
  if (!emission.text.isWellFormed()) return 'half a surrogate pair has no UTF-8 bytes';
  if (retry) return 'a puppet cannot tell a second generation from the first';
  if (Object.keys(upstream ?? {}).some((part) => !SHOWN_BY_A_PROMPT.includes(part)))
    return 'it is about the request to an upstream, and an engine has none';
  const endToken = [...dialect.end_tokens, ...traits.endTokens].find((token) =>
    withoutOwnEnd(emission, traits).spoken.text.includes(token),
  );
  return endToken && `generation would stop at the end token ${endToken} inside the emission`;
}
