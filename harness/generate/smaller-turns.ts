import { basename } from 'node:path';
import type { Case, Step } from '../corpus/case.ts';
import type { Dialect } from '../corpus/dialect.ts';
import { asObject, parseJson } from '../support/json.ts';
import { Ambiguity } from './ambiguity.ts';
import { callable, placesIn, replacedAt } from './arguments.ts';
import { outcomeOf } from './collection.ts';
import { Dice } from './dice.ts';
import { TEMPLATE_FILE, unlessUnusable, writerOf } from './infer-dialect.ts';
import { type Meaning, unlessRefused } from './template.ts';
import type { TurnWriter } from './turn-writer.ts';

const writers = new WeakMap<Dialect, { writer: TurnWriter; ambiguity: Ambiguity } | undefined>();

/**
 * The case with one part of its meaning gone, written anew by the template. Nothing else knows where the parts of an
 * inferred dialect begin and end. `step` is the case's one step, with one outcome.
 */
export function* smallerTurns(
  testCase: Case,
  step: Step,
  dialect: Dialect,
): Iterable<{ label: string; testCase: Case }> {
  if (!writers.has(dialect)) {
    const profile = dialect.profiles?.find(({ template }) => basename(template) === TEMPLATE_FILE);
    const writer = profile && unlessUnusable(() => writerOf(profile));
    writers.set(dialect, writer && { writer, ambiguity: new Ambiguity(writer) });
  }
  const { writer, ambiguity } = writers.get(dialect) ?? {};
  const { chunks } = step.emission;
  // New text has no place for the old cuts.
  if (!writer || !ambiguity || (chunks && chunks.length > 1)) return;
  const declared = (testCase.request.tools ?? []).filter((tool) => tool.type === 'function');
  const write = (meaning: Meaning): string | undefined =>
    unlessRefused(() => writer.write(meaning, declared));
  const { reasoning, content, calls } = step.expect[0];
  const whole = {
    reasoning,
    content,
    calls: calls.map(({ name, text }) => ({ name, arguments: asObject(parseJson(text)) })),
  };
  // A person may have written this emission otherwise, and on purpose.
  if (write(whole) !== step.emission.text) return;

  const tools = declared
    .map((tool) => callable(tool, new Dice(0)))
    .filter((tool) => typeof tool !== 'string');
  for (const [label, part] of smallerMeanings(whole, writer.mustThink)) {
    const meaning = { ...whole, ...part };
    const fits = meaning.calls.every((call) =>
      tools.some(({ tool, accepts }) => tool.function.name === call.name && accepts(call.arguments)),
    );
    const text = fits ? write(meaning) : undefined;
    if (text === undefined || unlessRefused(() => ambiguity.of(meaning, text, tools))) continue;
    const emission = {
      ...step.emission,
      text,
      chunks: chunks && [text],
      reasoning_open: meaning.reasoning !== '' && writer.opensReasoning,
    };
    yield { label, testCase: { ...testCase, steps: [{ ...step, emission, expect: [outcomeOf(meaning)] }] } };
  }
}

function* smallerMeanings(
  { reasoning, content, calls }: Required<Meaning>,
  mustThink: boolean,
): Iterable<[label: string, part: Partial<Required<Meaning>>]> {
  if (reasoning && !mustThink && (content || calls.length > 0)) yield ['reasoning', { reasoning: '' }];
  if (content && calls.length > 0) yield ['prose', { content: '' }];
  for (const [index, call] of calls.entries()) {
    if (calls.length > 1) yield [`call ${JSON.stringify(call)}`, { calls: calls.toSpliced(index, 1) }];
  }
  for (const [index, call] of calls.entries()) {
    for (const { path, value } of placesIn(call.arguments)) {
      const characters = typeof value === 'string' ? [...value] : [];
      const middle = characters.length >> 1;
      const halves =
        middle > 2 ? [characters.slice(0, middle).join(''), characters.slice(middle).join('')] : [];
      for (const other of [undefined, ...halves]) {
        const smaller = { ...call, arguments: replacedAt(call.arguments, path, other) };
        yield [`value ${call.name} ${path.join('.')} ${other}`, { calls: calls.with(index, smaller) }];
      }
    }
  }
}
