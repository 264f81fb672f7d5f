import type { Case, Emission, ExpectedCall, Outcome } from '../corpus/case.ts';
import { CallproofError } from '../support/errors.ts';
import { stringsIn } from '../support/json.ts';
import { impossibleExpectations } from '../validate/impossible-expectations.ts';
import type { FunctionTool } from '../wire/chat-request.ts';
import { Ambiguity } from './ambiguity.ts';
import { type CallableTool, callable } from './arguments.ts';
import { Dice } from './dice.ts';
import { STOCK_TOOLS } from './hard-values.ts';
import { callMarkersOf } from './infer-dialect.ts';
import { tagsIn } from './markers.ts';
import { type Situation, situations, valueSituations } from './situations.ts';
import { type Call, unlessRefused } from './template.ts';
import type { TurnWriter } from './turn-writer.ts';

export const DEFAULT_COUNT = 150;
export const MOST_CASES = 10_000;
/** The folder of the cases that need no dialect. */
export const TOOLS_FOLDER = 'tools';

const CASES_A_TOOL = 3;
const MOST_MISSES_IN_A_ROW = 300;
const PLAIN_THOUGHT = 'I know what to do.';

export interface Generated {
  cases: Case[];
  /** The ids of the turns that gave no case, by the reason. */
  leftOut: Map<string, string[]>;
}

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
  const tools = callableAmong(declared, dice, collection);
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

/** Cases with no markup: each tool is accepted and reaches the model, and a backend's own calls of it come through. */
export function toolCases(declared: readonly FunctionTool[], seed: number, withCalls: boolean): Generated {
  const collection = new Collection(undefined);
  const content = 'Noted.';
  const accepted = (id: string, title: string, tools: readonly FunctionTool[]): boolean =>
    collection.add({ id, title }, tools, { text: content }, [outcomeOf({ content })]);
  for (const tool of declared) {
    const { name } = tool.function;
    accepted(`schema-${name}`, `The schema of ${name} is accepted and reaches the model`, [tool]);
  }
  accepted('all-schemas', 'All the tools together are accepted and reach the model', declared);
  if (!withCalls) return collection;

  const dice = new Dice(seed);
  const tools = callableAmong(declared, dice, collection);
  for (const situation of valueSituations({ tools, dice })) {
    const calls = situation.calls?.map(({ name, arguments: args }) => ({
      id: 'call00001',
      type: 'function',
      function: { name, arguments: JSON.stringify(args) },
    }));
    const request = toolsOf(situation, tools).map(({ tool }) => tool);
    collection.add(situation, request, { calls }, [outcomeOf(situation)]);
  }
  return collection;
}

function callableAmong(
  declared: readonly FunctionTool[],
  dice: Dice,
  collection: Collection,
): CallableTool[] {
  return declared.flatMap((tool) => {
    const found = callable(tool, dice);
    if (typeof found !== 'string') return found;
    collection.leaveOut(`call-${tool.function.name}`, found);
    return [];
  });
}

/** A server may rightly drop an exact repeat. */
function withoutRepeats(calls: readonly Call[] = []): Call[] {
  return [...new Map(calls.map((call) => [JSON.stringify(call), call])).values()];
}

/** Those that are called, or else the first. */
function toolsOf({ calls = [] }: Situation, tools: readonly CallableTool[]): CallableTool[] {
  const called = tools.filter(({ tool }) => calls.some(({ name }) => name === tool.function.name));
  return called.length > 0 ? called : tools.slice(0, 1);
}

function outcomeOf({ content = '', reasoning = '', calls = [] }: Partial<Situation>): Outcome {
  const expected = calls.map(
    ({ name, arguments: args }): ExpectedCall => ({ kind: 'function', name, text: JSON.stringify(args) }),
  );
  return {
    content,
    reasoning,
    calls: expected,
    finishReason: calls.length > 0 ? 'tool_calls' : 'stop',
    error: false,
  };
}

/** The turn up to each boundary of its last call, or up to the middle of its reasoning. */
function cutsOf(situation: Situation, text: string): (Partial<Emission> & { expect: Outcome[] })[] {
  const { reasoning = '', calls = [] } = situation;
  const cutAt = (end: number, expect: Outcome[]): ReturnType<typeof cutsOf>[number] => ({
    text: text.slice(0, end),
    end: 'length',
    expect: expect.map((outcome) => ({ ...outcome, finishReason: 'length' })),
  });
  const last = calls.at(-1);
  if (!last) {
    const kept = reasoning.slice(0, reasoning.lastIndexOf(' '));
    return [cutAt(text.indexOf(kept) + kept.length, [outcomeOf({ reasoning: kept })])];
  }
  const parts = [
    last.name,
    ...Object.entries(last.arguments)
      .slice(0, 2)
      .flatMap(([key, value]) => [key, ...stringsIn(value).slice(0, 1)]),
  ];
  const isFirst = calls.length === 1;
  const start = isFirst ? text.indexOf(reasoning) + reasoning.length : text.lastIndexOf(last.name);
  const rest = text.slice(start);
  const endOf = (part: string): number[] =>
    rest.includes(part) ? [start + rest.indexOf(part) + part.length] : [];
  const halves = parts.map((part) => part.slice(0, Math.ceil(part.length / 2)));
  const ends = isFirst
    ? [...parts, ...tagsIn(rest)]
        .flatMap(endOf)
        .concat(
          parts.flatMap((part, index) =>
            index % 2 === 0 ? endOf(part).map((end) => end - part.length + (halves[index]?.length ?? 0)) : [],
          ),
        )
    : parts.slice(0, 3).flatMap(endOf);
  const [named = start] = endOf(last.name);
  const whole = outcomeOf(situation).calls;
  const partial = whole.with(-1, { ...(whole.at(-1) as ExpectedCall), partial: true });
  // What is left of a cut call may come as text, as an unfinished call or not at all.
  const loosely = (kept: ExpectedCall[]): Outcome => ({ ...outcomeOf({}), calls: kept, anyText: true });
  return [...new Set(ends)]
    .filter((end) => end < text.trimEnd().length && text.slice(0, end).isWellFormed())
    .sort((a, b) => a - b)
    .map((end) =>
      cutAt(
        end,
        [whole.slice(0, -1), ...(end >= named ? [partial] : []), ...(isFirst ? [] : [[]])].map(loosely),
      ),
    );
}

class Collection implements Generated {
  readonly cases: Case[] = [];
  readonly leftOut = new Map<string, string[]>();
  readonly #dialect: string | undefined;
  readonly #sent = new Set<string>();
  readonly #names = new Set<string>();

  constructor(dialect: string | undefined) {
    this.#dialect = dialect;
  }

  leaveOut(id: string, reason: string): void {
    this.leftOut.set(reason, [...(this.leftOut.get(reason) ?? []), id]);
  }

  /** False if it repeats a case, or expects what the emission does not show. */
  add(
    { id, title, calls = [] }: Situation,
    tools: readonly FunctionTool[],
    written: Partial<Emission>,
    expect: Outcome[],
  ): boolean {
    const emission: Emission = {
      text: '',
      calls: [],
      reasoning_open: false,
      end: 'stop',
      ignores: [],
      ...written,
    };
    const request = { tools: [...tools], ...(calls.length > 1 && { parallel_tool_calls: true }) };
    const sent = JSON.stringify([request, emission]);
    if (this.#sent.has(sent)) return false;
    this.#sent.add(sent);
    // A tool's name is outside text, and some file systems ignore case.
    const stem = id
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, '-')
      .slice(0, 80)
      .replace(/-$/, '');
    let name = stem;
    for (let number = 2; this.#names.has(name); number++) name = `${stem}-${number}`;
    const testCase: Case = {
      id: `${this.#dialect ?? TOOLS_FOLDER}/${name}`,
      aliases: [],
      title,
      dialect: this.#dialect ?? '',
      borrows: this.#dialect === undefined ? [] : undefined,
      level: this.#dialect === undefined ? 'contract' : 'parse',
      origin: 'constructed',
      request,
      modes: ['buffered', 'streamed'],
      afterDisconnect: false,
      steps: [{ results: [], emission, expect: expect as [Outcome, ...Outcome[]] }],
    };
    if ([...impossibleExpectations(testCase)].length > 0) {
      this.leaveOut(id, 'the template changes the words that it is given');
      return false;
    }
    this.#names.add(name);
    this.cases.push(testCase);
    return true;
  }
}
