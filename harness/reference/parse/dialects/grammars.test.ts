import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadDialects, markersOf } from '../../../corpus/dialect.ts';
import { PARSED_DIALECTS } from '../create-turn-parser.ts';
import {
  assemble,
  expectCalls,
  OSLO_CALL,
  parse,
  parseChunks,
  parserFor,
  tool,
  turn,
} from '../turn.fixture.ts';
import { GRAMMARS } from './grammars.ts';
import { WRITERS } from './writers.fixture.ts';

const RUNS = { seed: 20260101, numRuns: 60 };
const DIALECTS = loadDialects();

const joined = (pieces, maxLength) => fc.array(pieces, { maxLength }).map((parts) => parts.join(''));
const awkward = fc.constantFrom(...'\n\t "\'\\`{}[](),:<>&é😀', 'null', 'True', '12', '```', '</b>', '&amp;');
const text = joined(fc.oneof(awkward, fc.string({ maxLength: 4 })), 6);
const key = fc.constantFrom('city', 'name', 'a', 'user_id', 'max-age', '__proto__', 'constructor', 'größe');
const record = (values) =>
  fc.uniqueArray(fc.tuple(key, values), { selector: ([name]) => name, maxLength: 4 }).map(Object.fromEntries);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    text,
    fc.integer(),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
    fc.constantFrom(true, false, null),
    fc.array(tie('value'), { maxLength: 3 }),
    record(tie('value')),
  ),
}));
const calls = fc
  .array(fc.record({ name: fc.constantFrom('get_weather', 'get-time', 'fs.read'), args: record(value) }), {
    minLength: 1,
    maxLength: 3,
  })
  .map((list) => list.map((call, index) => ({ ...call, name: call.name + index })));

function schemaOf(value) {
  if (value === null) return { type: 'null' };
  if (Array.isArray(value)) return { type: 'array', prefixItems: value.map(schemaOf) };
  if (typeof value !== 'object') return { type: typeof value };
  const properties = Object.fromEntries(
    Object.entries(value).map(([name, member]) => [name, schemaOf(member)]),
  );
  return { type: 'object', properties };
}

const withoutTags = (text) =>
  text.replace(/\]<\]minimax\[>\[|<\|(open|close)\|>\w+|<[^<>]*>|\[TOOL_CALLS\]|\[\]|\s/g, '');

function cut(whole, sizes) {
  const chunks = [];
  for (let at = 0; at < whole.length; at += chunks.at(-1).length) {
    chunks.push(whole.slice(at, at + sizes[chunks.length % sizes.length]));
  }
  return chunks;
}

test('every built-in dialect has a parser and a writer', () => {
  expect(PARSED_DIALECTS).toEqual([...DIALECTS.keys()].sort());
  expect(Object.keys(WRITERS).sort()).toEqual(PARSED_DIALECTS);
});

describe.each(PARSED_DIALECTS)('%s', (dialect) => {
  const data = DIALECTS.get(dialect);
  const write = WRITERS[dialect];
  const call = write([{ name: 'get_weather', args: { city: 'Oslo' } }]);
  const fragment = fc
    .tuple(fc.nat(call.length), fc.nat(call.length))
    .map(([from, to]) => call.slice(from, to));
  const start = fc.nat(call.length).map((length) => call.slice(0, length));
  const soup = (markers) => joined(fc.oneof(text, fragment, start, fc.constantFrom(call, ...markers)), 8);
  const end = fc.constantFrom('stop', 'length', 'cancel', 'error');

  test('parses its control call, with or without an end token', () => {
    for (const token of ['', ...data.end_tokens]) expectCalls(data.control + token, [OSLO_CALL], { dialect });
  });

  test('parses any written calls back exactly', () => {
    const parsesBack = (written) => {
      const tools = written.map(({ name, args }) => tool(name, schemaOf(args).properties));
      const expected = written.map(({ name, args }) => `${name} ${JSON.stringify(args)}`);
      expectCalls(write(written), expected, { dialect, tools });
    };
    fc.assert(fc.property(calls, parsesBack), RUNS);
  });

  test('keeps every digit of a long integer', () => {
    const written = write([{ name: 'get_weather', args: { days: 777 } }]).replace(
      '777',
      '9007199254740993123',
    );
    expectCalls(written, ['get_weather {"days":9007199254740993123}'], { dialect });
  });

  test('gives a freeform tool its input', () => {
    expectCalls(write([{ name: 'run_js', args: { input: 'f("1")' } }]), ['run_js f("1")'], { dialect });
  });

  test('leaves an undeclared tool as text', () => {
    const written = write([{ name: 'wipe_disk', args: { city: 'Oslo' } }]);
    expect(parse(written, { dialect })).toEqual(turn({ content: written }));
  });

  test('promotes no call that is cut inside its arguments', () => {
    const written = call.slice(0, call.indexOf('Oslo') + 2);
    for (const end of ['stop', 'length', 'cancel', 'error']) {
      expect(parse(written, { dialect, end })).toEqual(turn({ content: written }));
    }
  });

  test('passes prose on before the turn ends', () => {
    expect(assemble(parserFor({ dialect }).feed('If 3 < 4, see [1] or {x}.')).content).toBe(
      'If 3 < 4, see [1] or {x}.',
    );
  });

  test('gives the same turn for any split', () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });
    const agrees = (emission, sizes, end, reasoningOpen) => {
      const options = { dialect, end, reasoningOpen };
      expect(parseChunks(cut(emission, sizes), options)).toEqual(parse(emission, options));
    };
    fc.assert(fc.property(soup(markersOf(data)), sizes, end, fc.boolean(), agrees), RUNS);
  });

  test('loses no text when no call comes of it', () => {
    // Cohere's markers, and headers such as Harmony's, frame every message, so they are no part of the text.
    const structure = /<\|(START|END)_(RESPONSE|TEXT|THINKING)\|>/;
    const keeps = (emission, end) => {
      fc.pre(!structure.test(emission));
      const options = { dialect, end, tools: [tool('other')] };
      const { content, calls } = parseChunks([emission], options);
      expect(calls).toEqual([]);
      expect(content.split('Oslo').length).toBe(emission.split('Oslo').length);
      if (GRAMMARS.get(dialect).messages) return;
      expect(withoutTags(content)).toBe(withoutTags(emission));
      // Behind markup that stayed text, no tag is spare.
      expect(parseChunks([`<b>${emission}`], options).content).toBe(`<b>${emission}`);
    };
    fc.assert(fc.property(soup(data.call_markers), end, keeps), RUNS);
  });
});
