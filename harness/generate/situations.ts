import type { JsonObject } from '../support/json.ts';
import { type CallableTool, type Path, placesIn, replacedAt } from './arguments.ts';
import type { Dice } from './dice.ts';
import { HARD_VALUES, type HardValue } from './hard-values.ts';
import type { Call, Meaning } from './template.ts';

/** A turn that is worth a case, in no dialect yet. */
export interface Situation extends Meaning {
  id: string;
  title: string;
  /** The request declares every tool, and not only those that are called. */
  declaresAll?: boolean;
  /** A token limit cuts the turn: one case for each boundary in its last part. */
  isCut?: boolean;
}

interface Stock {
  tools: readonly CallableTool[];
  dice: Dice;
  /** Of the dialect, to be put into values. */
  markers?: readonly string[];
  /** Hard values go to the first place that takes them before any other. */
  plainestFirst?: boolean;
}

const ROUNDS = 3;
const PROSE = [
  'Let me check that.',
  'One moment, I will look.',
  'Sure.\n\nFirst I need some facts:',
  'Déjà vu: 稍等 🙂',
];
const THOUGHTS = [
  'The user needs a tool for this.',
  'Two steps.\n\nFirst the call, then the answer.',
  'Is 3 < 4? Yes, so {go} on.',
];

/** Endless, and with the hard ones first. */
export function* situations(stock: Stock): Generator<Situation> {
  const values = valueSituations(stock);
  const turns = turnSituations(stock);
  for (let number = 1; ; ) {
    for (const source of [values, values, values, turns]) {
      const next = source.next();
      yield next.done ? mixture(stock, number++) : next.value;
    }
  }
}

const callOf = ({ tool, example }: CallableTool, args = example): Call => ({
  name: tool.function.name,
  arguments: args,
});

/** Without the arguments that the schema does not require, but for `kept`. */
function fewest({ accepts }: CallableTool, args: JsonObject, kept?: string | number): JsonObject {
  return Object.keys(args).reduce((rest, key) => {
    const fewer = replacedAt(rest, [key], undefined);
    return key !== kept && accepts(fewer) ? fewer : rest;
  }, args);
}

/** Calls with plain values and with hard ones. */
export function* valueSituations({ tools, dice, markers = [], plainestFirst }: Stock): Generator<Situation> {
  const inValue = markers.map(
    (marker, index): HardValue => [
      `marker-${index + 1}`,
      `a string with ${marker}`,
      `before ${marker} after`,
    ],
  );
  const hard = HARD_VALUES.flatMap((value, index) => [
    value,
    ...(index % 3 === 2 ? inValue.splice(0, 1) : []),
  ]);
  const places = tools.flatMap((tool) => placesIn(tool.example).map(({ path }) => ({ tool, path })));
  const plain = tools.map((tool): Situation => {
    const { name } = tool.tool.function;
    return {
      id: `call-${name}`,
      title: `A call of ${name} arrives as it was written`,
      calls: [callOf(tool)],
    };
  });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [id, words, value] of hard) {
      yield* plain.splice(0, Math.ceil(tools.length / HARD_VALUES.length));
      const start = (plainestFirst && round === 0) || places.length === 0 ? 0 : dice.below(places.length);
      const place = [...places.slice(start), ...places.slice(0, start)].find(({ tool, path }) =>
        tool.accepts(replacedAt(tool.example, path, value)),
      );
      if (!place) continue;
      const { tool, path } = place;
      const call = callOf(tool, fewest(tool, replacedAt(tool.example, path, value), path[0]));
      yield {
        id: `value-${id}`,
        title: `In ${placeName(call, path)}, ${words} arrives unchanged`,
        calls: [call],
      };
    }
  }
}

function placeName({ name }: Call, path: Path): string {
  return name + path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join('');
}

function* turnSituations({ tools }: Stock): Generator<Situation> {
  const withArguments = tools.filter(({ example }) => Object.keys(example).length > 0);
  const [first = callOf(tools[0] as CallableTool), second = first, third = second] = withArguments.map(
    (tool) => callOf(tool),
  );
  const bare = tools.find(({ accepts }) => accepts({}));
  const [content, reasoning] = [PROSE[0], THOUGHTS[0]];
  const turn = (id: string, title: string, rest: Omit<Situation, 'id' | 'title'>): Situation => ({
    id,
    title,
    ...rest,
  });
  yield turn('two-calls', 'Two calls arrive in order', { calls: [first, second] });
  yield turn('prose-before-call', 'Prose before a call is content', { content, calls: [first] });
  yield turn('reasoning-then-call', 'Reasoning before a call is kept apart', { reasoning, calls: [first] });
  if (bare) yield turn('no-arguments', 'A call may have no arguments', { calls: [callOf(bare, {})] });
  yield turn('cut-in-call', 'A token limit inside a call reports length', { calls: [first], isCut: true });
  yield turn('prose-only', 'An answer with no call is content', { content: 'Nothing needs doing.' });
  yield turn('all-tools', 'A call arrives when every tool is declared', {
    calls: [second],
    declaresAll: true,
  });
  yield turn('reasoning-then-answer', 'Reasoning before an answer is kept apart', {
    reasoning,
    content: PROSE[3],
  });
  yield turn('reasoning-prose-calls', 'Reasoning, prose and calls each arrive in their place', {
    reasoning: THOUGHTS[1],
    content: PROSE[2],
    calls: [first, second],
  });
  yield turn('three-calls', 'Three calls arrive in order', { calls: [second, third, first] });
  yield turn('one-tool-twice', 'Two calls of one tool stay two', { calls: [first, otherCall(first, tools)] });
  if (bare) {
    yield turn('no-arguments-first', 'A call with no arguments takes none from the next', {
      calls: [callOf(bare, {}), first],
    });
    yield turn('no-arguments-last', 'A call with no arguments takes none from the one before', {
      calls: [first, callOf(bare, {})],
    });
  }
  yield turn('cut-in-second-call', 'A token limit inside a second call reports length', {
    calls: [second, first],
    isCut: true,
  });
  yield turn('cut-in-reasoning', 'Reasoning that a token limit cuts is still reasoning', {
    reasoning,
    content,
    isCut: true,
  });
}

/** The same call with one value changed, since a server may rightly drop an exact repeat. */
function otherCall(call: Call, tools: readonly CallableTool[]): Call {
  const tool = tools.find(({ tool }) => tool.function.name === call.name);
  const others = placesIn(call.arguments).flatMap(({ path }) =>
    ['Lima', 1].map((value) => replacedAt(call.arguments, path, value)),
  );
  return { ...call, arguments: others.find((args) => tool?.accepts(args)) ?? call.arguments };
}

function mixture({ tools, dice, markers = [] }: Stock, number: number): Situation {
  const fragments = [
    ...HARD_VALUES.flatMap(([, , value]) => (typeof value === 'string' && value.length < 50 ? value : [])),
    ...markers,
  ];
  const hardValue = (): unknown =>
    dice.below(2) === 0 ? dice.pick(HARD_VALUES)[2] : dice.pick(fragments) + dice.pick(fragments);
  const calls = Array.from({ length: dice.pick([1, 1, 2, 3]) }, () => {
    const tool = dice.pick(tools);
    const args = placesIn(tool.example)
      .toReversed()
      .reduce((kept, { path }) => {
        const changed = dice.below(3) === 0 ? replacedAt(kept, path, hardValue()) : kept;
        return tool.accepts(changed) ? changed : kept;
      }, tool.example);
    return callOf(
      tool,
      dice.below(2) === 0 ? args : fewest(tool, args, dice.pick([...Object.keys(args), ''])),
    );
  });
  return {
    id: `mixed-${number}`,
    title: 'A turn with a random mix of hard values arrives unchanged',
    reasoning: dice.below(4) === 0 ? dice.pick(THOUGHTS) : undefined,
    content: dice.below(4) === 0 ? dice.pick(PROSE) : undefined,
    calls,
  };
}

/** Those that are called, or else the first. */
export function toolsOf({ calls = [] }: Situation, tools: readonly CallableTool[]): CallableTool[] {
  const called = tools.filter(({ tool }) => calls.some(({ name }) => name === tool.function.name));
  return called.length > 0 ? called : tools.slice(0, 1);
}
