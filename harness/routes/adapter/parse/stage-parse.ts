import type { Case, Emission, Outcome, Step } from '../../../corpus/case.ts';
import { splitEmission } from '../../../corpus/split-emission.ts';
import { toolName } from '../../../wire/chat-request.ts';
import type { Turn } from '../../../wire/turn.ts';
import type { Attempt, RouteSettings, Staged } from '../../route.ts';
import type { Adapter, Feature, ParseJob } from '../adapter.ts';
import { askAdapter, judgementOf } from '../asking.ts';

export function stageParse(
  parse: NonNullable<Adapter['parse']>,
  features: readonly Feature[],
  { testCase, request, mode, split }: Attempt,
  { seed, dialects }: RouteSettings,
): Staged {
  const { dialect, steps } = testCase;
  const [{ emission }] = steps;
  const { text, snapshots, reasoning_open } = emission;
  const wholeTokens = dialects.get(dialect)?.tokens ?? [];
  const pieces =
    mode === 'buffered' ? [text] : (snapshots ?? splitEmission(emission, { split, seed, wholeTokens }));
  const job: ParseJob = {
    dialect,
    tools: request.tools ?? [],
    ...(mode === 'buffered' ? { text } : snapshots ? { snapshots } : { deltas: pieces }),
    reasoning_open,
    end: emission.end === 'length' ? 'length' : 'stop',
    tool_choice: request.tool_choice ?? undefined,
    parallel_tool_calls: request.parallel_tool_calls ?? undefined,
  };

  return {
    request: { op: 'parse', ...job },
    pieces,
    known: { text, end: emission.end },
    relayed: { content: text, reasoning: '', calls: [], finishReason: job.end, error: false },
    async answer(signal) {
      // A copy, since a parser in this process may change what it is given.
      const answer = await askAdapter(() => parse(structuredClone(job)), signal);
      if ('failure' in answer) return answer;
      const { finish_reason = null, tool_calls } = answer.reply;
      const isStated = features.includes('finish_reason');
      return judgementOf(
        answer.reply,
        isStated ? finish_reason : impliedFinish(emission, tool_calls?.length ?? 0),
      );
    },
    async proveDelivery(judgement) {
      const leavesNamesToHost = judgement && !features.includes('declared_tools');
      if (!leavesNamesToHost || undeclaredCall(testCase, judgement.turn) === undefined)
        return { state: 'delivered' };
      const reason =
        'the adapter does not list "declared_tools", so refusing an undeclared tool is up to its host';
      return { state: 'unproven', reason };
    },
    release() {},
  };
}

/**
 * The name of a call that the parser read from the text, and that the case wants left there only because no
 * such tool was declared. A mangled name of a declared tool is not one.
 */
function undeclaredCall({ request, steps }: Case, turn: Turn): string | undefined {
  const declared = (request.tools ?? []).map(toolName);
  const [{ content }] = steps[0].expect;
  const words = new Set(content.match(/[\w-]+/g));
  return turn.calls
    .map(({ name }) => name)
    .find((name) => !declared.includes(name) && name.split('.').every((part) => words.has(part)));
}

/** What stands in for the finish reason of a parser that states none. */
function impliedFinish({ end }: Emission, callCount: number): string {
  if (end === 'length') return 'length';
  return callCount > 0 ? 'tool_calls' : 'stop';
}

/** The case with only implied finish reasons, so that the text and the calls alone decide a match. */
export function withoutFinishReasons(testCase: Case): Case {
  const [step] = testCase.steps;
  const implied = (outcome: Outcome): Outcome => ({
    ...outcome,
    finishReason: impliedFinish(step.emission, outcome.calls.length),
  });
  return { ...testCase, steps: [{ ...step, expect: step.expect.map(implied) as Step['expect'] }] };
}
