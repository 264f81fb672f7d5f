import { splitEmission } from '../../../corpus/split-emission.ts';
import type { Attempt, Staged } from '../../route.ts';
import type { RouteSettings } from '../../route-settings.ts';
import type { Adapter, Feature, ParseJob } from '../adapter.ts';
import { askAdapter } from '../ask-adapter.ts';
import { judgementOf } from '../judgement-of.ts';
import { undeclaredCall } from './undeclared-call.ts';
import { impliedFinish } from './without-finish-reasons.ts';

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
