import type { Case } from '../../../corpus/case.ts';
import type { Dialect } from '../../../corpus/dialect.ts';
import type { Variant } from '../../../results/format.ts';
import { scriptedVariants } from '../../scripted.ts';
import { type Feature, serverField } from '../adapter.ts';

/** Why a parser with these features can neither pass nor fail the case. */
export function whyUnparsable(
  testCase: Case,
  dialect: Dialect,
  features: readonly Feature[],
): string | undefined {
  const duty = serverDuty(testCase, dialect);
  if (duty) return `only a server deals with ${duty}`;
  const lacking = neededFeatures(testCase, dialect).find((feature) => !features.includes(feature));
  if (lacking) return `the adapter does not list "${lacking}" for this dialect`;
  if (parseVariants(testCase, features).length > 0) return undefined;
  return `the adapter does not list "${testCase.modes.includes('buffered') ? 'text' : 'deltas'}" for this dialect`;
}

function serverDuty(
  { request, steps, level, afterDisconnect, borrows }: Case,
  dialect: Dialect,
): string | undefined {
  const [{ emission, expect, retry, upstream }] = steps;
  const field = serverField(request);
  if (field) return `"${field}"`;
  if (steps.length > 1) return 'a conversation of several turns';
  if (upstream || borrows || (request.messages && level === 'contract')) return 'what reaches the model';
  if (retry) return 'asking the model again';
  if (afterDisconnect) return 'a client that hangs up';
  if (emission.calls.length > 0 || emission.reasoning) return 'what a backend has already parsed';
  if (emission.stream_form) return "the form of a backend's stream";
  if (emission.end === 'error' || emission.end === 'cancel') return 'a failed or cancelled generation';
  if (expect.some(({ completionTokens }) => completionTokens !== undefined)) return 'usage';
  if (expect.some(({ calls }) => calls.some(({ id }) => id !== undefined))) return 'the ids of calls';
  if (dialect.end_tokens.some((token) => emission.text.includes(token))) return 'end tokens';
  return undefined;
}

function neededFeatures({ request, steps, level }: Case, { reasoning }: Dialect): Feature[] {
  const [{ emission, expect }] = steps;
  const marksReasoning =
    reasoning && [reasoning.open, reasoning.close].some((m) => emission.text.includes(m));
  const needs: [Feature, unknown][] = [
    ['snapshots', emission.snapshots],
    ['reasoning', marksReasoning || emission.reasoning_open || expect[0].reasoning !== ''],
    ['reasoning_open', emission.reasoning_open],
    ['freeform', request.tools?.some(({ type }) => type === 'custom')],
    ['tool_choice', (request.tool_choice ?? 'auto') !== 'auto'],
    ['parallel_tool_calls', request.parallel_tool_calls === false],
    // Such a case allows nearly any text or call, as long as the cut is reported.
    ['finish_reason', level === 'contract' && emission.end === 'length'],
  ];
  return needs.flatMap(([feature, isNeeded]) => (isNeeded ? [feature] : []));
}

export function parseVariants(testCase: Case, features: readonly Feature[]): Variant[] {
  const pieces = testCase.steps[0].emission.snapshots ? 'snapshots' : 'deltas';
  return scriptedVariants(testCase)
    .filter(({ mode }) => features.includes(mode === 'buffered' ? 'text' : pieces))
    .map((variant) => (variant.mode === 'buffered' ? { ...variant, split: 'whole' } : variant));
}
