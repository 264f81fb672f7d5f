import assert from 'node:assert/strict';
import { type Dialect, loadDialects } from '../../../dist/corpus/dialect.js';
import type { ParseEvent } from '../../../dist/reference/turn-parser.js';
import { atMost, duration, type Figure } from '../figure.ts';
import { inFours, longCall, parserFor } from '../long-call.ts';
import { cpuMs, median, sideBySide } from '../measure.ts';

const SMALL = 100_000;
const TIMES = 10;
const MOST_RATIO = 12;
const ROUNDS_IN_DOUBT = 7;
const FORMS = { closed: 'a call with a 1 MB argument', unclosed: '1 MB in a call that never closes' };

type Form = keyof typeof FORMS;
type Timing = { name: string; small: number; large: number; ratio: number };

export async function* parsers(): AsyncGenerator<Figure> {
  const dialects = [...loadDialects().values()];
  for (const form of ['closed', 'unclosed'] as const) {
    const timings: Timing[] = [];
    for (const dialect of dialects) timings.push(await timingOf(dialect, form));
    const worst = timings.reduce((kept, timing) => (timing.ratio > kept.ratio ? timing : kept));
    yield {
      what: `The steepest of ${dialects.length} parsers (${worst.name}), ${FORMS[form]}`,
      measured: duration(worst.large),
      beside: `${duration(worst.small)} at 100 KB`,
      ...atMost(worst.ratio, MOST_RATIO),
    };
    yield {
      what: 'The median parser on the same',
      measured: duration(median(timings.map(({ large }) => large))),
      beside: `${duration(median(timings.map(({ small }) => small)))} at 100 KB`,
      ratio: median(timings.map(({ ratio }) => ratio)),
    };
  }
}

async function timingOf(dialect: Dialect, form: Form): Promise<Timing> {
  const warmUp = parsing(dialect, form, SMALL, 3);
  await warmUp();
  async function measure(rounds: number): Promise<Timing> {
    const [small, large] = await sideBySide(
      rounds,
      parsing(dialect, form, SMALL, TIMES),
      parsing(dialect, form, TIMES * SMALL, 1),
    );
    return { name: dialect.name, small, large, ratio: large / small };
  }
  // Many rounds for every parser would take minutes, and among so many single rounds some are noise.
  const first = await measure(1);
  return first.ratio <= MOST_RATIO ? first : measure(ROUNDS_IN_DOUBT);
}

/** The mean of `repeats` parses, so that a short text pays its share of garbage collection too. */
function parsing(dialect: Dialect, form: Form, length: number, repeats: number): () => Promise<number> {
  const call = longCall(dialect, length);
  const chunks = inFours(call[form]);
  return async () => {
    let events: ParseEvent[] = [];
    const ms = await cpuMs(() => {
      for (let repeat = 0; repeat < repeats; repeat++) events = parse(dialect, chunks, form);
    });
    const calls = events.flatMap((event) => (event.type === 'call' ? [JSON.parse(event.call.text)] : []));
    const content = events.map((event) => (event.type === 'content' ? event.text : '')).join('');
    const isRight =
      form === 'closed'
        ? calls.length === 1 && calls[0].city === call.value && content.trim() === ''
        : calls.length === 0 && content.endsWith(call.value);
    assert(isRight, `${dialect.name} gave the wrong turn for the ${form} call`);
    return ms / repeats;
  };
}

function parse(dialect: Dialect, chunks: readonly string[], form: Form): ParseEvent[] {
  const parser = parserFor(dialect);
  const events: ParseEvent[] = [];
  for (const chunk of chunks) for (const event of parser.feed(chunk)) events.push(event);
  return events.concat(parser.end(form === 'closed' ? 'stop' : 'length'));
}
