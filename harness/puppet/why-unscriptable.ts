import type { Case, Step } from '../corpus/case.ts';
import type { Persona } from './persona.ts';
import { whyUnwritable } from './script.ts';
import { scriptsOfCase } from './script-of-step.ts';

/** Why a puppet cannot deliver the case, or cannot show all that the case asserts. */
export function whyUnscriptable(testCase: Case, persona: Persona): string | undefined {
  if (testCase.afterDisconnect) return 'a puppet cannot pause until its client hangs up';
  if (testCase.request.messages?.at(-1)?.role === 'assistant') {
    return "servers differ on whether the model continues an assistant's last message";
  }
  const reason = testCase.steps.map((step) => whyNotStep(step, persona)).find(Boolean);
  if (reason) return reason;
  if (testCase.request.tools?.some(({ type }) => type === 'custom')) {
    return 'what a model writes for a freeform tool depends on how the server describes that tool to it';
  }
  const limit = scriptsOfCase(testCase, persona)
    .map(({ pieces }) => whyUnwritable(pieces))
    .find(Boolean);
  return limit && `a puppet cannot write the emission: ${limit}`;
}

function whyNotStep({ emission, retry, upstream }: Step, { dialect, traits }: Persona): string | undefined {
  if (emission.snapshots) return 'a model writes tokens, not snapshots';
  if (emission.calls.length > 0 || emission.reasoning !== undefined) {
    return 'a model writes text, so it cannot return calls or reasoning in fields of their own';
  }
  if (emission.end === 'error') return 'a puppet cannot make the engine fail';
  if (emission.end === 'cancel') return 'Chat Completions has no request that stops a generation';
  if (emission.end === 'length' && emission.text === '') return 'a token limit cannot be zero';
  if (emission.completion_tokens !== undefined) return 'the server counts the tokens itself';
  if (!emission.text.isWellFormed()) return 'half a surrogate pair has no UTF-8 bytes';
  if (retry) return 'a puppet cannot tell a second generation from the first';
  if (upstream) return 'what reaches the model cannot be seen from outside the server';
  const endToken = [...dialect.end_tokens, ...traits.endTokens].find((token) =>
    emission.text.includes(token),
  );
  return endToken && `generation would stop at the end token ${endToken} inside the emission`;
}
