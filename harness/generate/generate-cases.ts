import { CallproofError } from '../support/errors.ts';
import type { FunctionTool } from '../wire/chat-request.ts';
import { Ambiguity } from './ambiguity.ts';
import { Collection, type Generated, outcomeOf } from './collection.ts';
import { cutsOf } from './cuts.ts';
import { Dice } from './dice.ts';
import { STOCK_TOOLS } from './hard-values.ts';
import { callMarkersOf } from './infer-dialect.ts';
import { situations, toolsOf } from './situations.ts';
import { type Call, unlessRefused } from './template.ts';
import type { TurnWriter } from './turn-writer.ts';

export const DEFAULT_COUNT = 150;
export const MOST_CASES = 10_000;

const CASES_A_TOOL = 3;
const MOST_MISSES_IN_A_ROW = 300;
const PLAIN_THOUGHT = 'I know what to do.';

interface Wishes {
  tools?: readonly FunctionTool[];
  count?: number;
  seed: number;
}

/** Cases in the template's dialect. Each expectation is the turn that the template was given. */
export function generateCases(writer: TurnWriter, dialect: string, wishes: Wishes): Generated {
  const { tools: declared = STOCK_TOOLS, seed } = wishes;
  const count = wishes.count ?? Math.max(DEFAULT_COUNT, CASES_A_TOOL * declared.length);
  const dice = new Dice(seed);
  const collection = new Collection(dialect);
  const tools = collection.callableAmong(declared, dice);
  const ambiguity = new Ambiguity(writer);
  const markers = [...new Set([...callMarkersOf(writer), ...Object.values(writer.reasoning ?? {})])];
  let misses = 0;
  for (const wanted of tools.length > 0
    ? situations({ tools, dice, markers, plainestFirst: !wishes.tools })
    : []) {
    if (collection.cases.length >= count || ++misses > MOST_MISSES_IN_A_ROW) break;
    const isMixed = wanted.id.startsWith('mixed-');
    if (wanted.reasoning && !writer.canThink && !isMixed) continue;
    const reasoning = writer.canThink
      ? (wanted.reasoning ?? (writer.mustThink ? PLAIN_THOUGHT : undefined))
      : undefined;
    const situation = { ...wanted, reasoning, calls: withoutRepeats(wanted.calls) };
    const used = toolsOf(situation, tools);
    const request = situation.declaresAll ? declared : used.map(({ tool }) => tool);
    let reason: string | undefined;
    const text = unlessRefused(
      () => writer.write(situation, request),
      ({ message }) => (reason = `the template fails: ${message}`),
    );
    reason ??= unlessRefused(() => ambiguity.of(situation, text ?? '', used));
    if (text === undefined || reason) {
      collection.leaveOut(situation.id, reason ?? '');
      continue;
    }
    const emission = { text, reasoning_open: reasoning !== undefined && writer.opensReasoning };
    const turns = situation.isCut ? cutsOf(situation, text) : [{ expect: [outcomeOf(situation)] }];
    for (const { expect, ...cut } of turns.slice(0, count - collection.cases.length)) {
      if (collection.add(situation, request, { ...emission, ...cut }, expect)) misses = 0;
    }
  }
  if (!collection.cases.some(({ steps }) => steps[0].expect[0].calls.length > 0)) {
    const reasons = [...collection.leftOut.keys()].join('; ');
    throw new CallproofError('file', `No case with a call could be generated: ${reasons}.`);
  }
  return collection;
}

/** A server may rightly drop an exact repeat. */
function withoutRepeats(calls: readonly Call[] = []): Call[] {
  return [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()];
}
