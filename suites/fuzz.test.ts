import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markersOf } from '../harness/corpus/dialect.ts';
import { readCase } from '../harness/corpus/read-case.ts';
import * as chat from '../harness/judge/exchanges.fixture.ts';
import { matchExpectation } from '../harness/judge/expect/match-expectation.ts';
import { buffered, callItem, customItem, messageItem, streamOf } from '../harness/judge/responses.fixture.ts';
import { WRITERS } from '../harness/reference/parse/dialects/writers.fixture.ts';
import { parseChunks } from '../harness/reference/parse/turn.fixture.ts';
import { annotations, markdownSummary } from '../harness/report/github.ts';
import { htmlReport } from '../harness/report/html/html-report.ts';
import { junitReport } from '../harness/report/junit-report.ts';
import {
  emission,
  failingCase,
  HOSTILE,
  outcome,
  resultsOf,
  turn,
} from '../harness/report/results.fixture.ts';
import { terminalReport } from '../harness/report/terminal-report.ts';
import { isObject, parseJson } from '../harness/support/json.ts';
import { scratch } from './callproof.fixture.ts';

// A short, fixed sample by default. CALLPROOF_FUZZ_SECONDS=30 searches for that long in each test.
const SECONDS = Number(process.env.CALLPROOF_FUZZ_SECONDS ?? 0);
const RUNS =
  SECONDS > 0 ? { numRuns: 1e9, interruptAfterTimeLimit: SECONDS * 1000 } : { numRuns: 100, seed: 1 };

const ODD = [
  '\ud83d',
  '\u{1f600}',
  '\0',
  '\u2028',
  '\ufeff',
  '\r',
  '\n',
  '\n\n',
  '\t',
  ' ',
  '__proto__',
  '1e999',
];
const PUNCTUATION = [...'{}[]()<>"\'`\\:,=-.#&*!|?/0'];

/** One of the texts, with a few stretches replaced by one of the words or by another stretch. */
function mutated(texts, words) {
  const filling = fc.oneof(
    fc.constantFrom('', ...ODD, ...PUNCTUATION),
    fc.constantFrom(...words),
    fc.tuple(fc.nat(9999), fc.nat(200)),
  );
  const edit = fc.tuple(fc.noBias(fc.nat(9999)), fc.constantFrom(0, 0, 1, 2, 5, 20, 200), filling);
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { maxLength: 5 })).map(([whole, edits]) =>
    edits.reduce((text, [place, length, put]) => {
      const at = place % (text.length + 1);
      const added = typeof put === 'string' ? put : whole.slice(put[0] % whole.length).slice(0, put[1]);
      return text.slice(0, at) + added + text.slice(at + length);
    }, whole),
  );
}

test('a parser gives whole arguments, and the same turn for any split, whatever is done to its markup', () => {
  const calls = [
    { name: 'get_weather', args: { city: 'Os"lo\n', days: 3, more: { list: [1.5, true, null] } } },
    { name: 'run_js', args: { input: 'f("1")' } },
  ];
  const emissions = chat.DIALECTS.map((dialect) => {
    const { open = '', close = '' } = dialect.reasoning ?? {};
    const texts = [dialect.control, `${open}Hm${close}So ${WRITERS[dialect.name](calls)} then`];
    return fc.tuple(fc.constant(dialect.name), mutated(texts, ['```', ...markersOf(dialect)]));
  });
  const end = fc.constantFrom('stop', 'stop', 'length', 'cancel');
  fc.assert(
    fc.property(fc.oneof(...emissions), end, fc.boolean(), ([dialect, text], end, reasoningOpen) => {
      const whole = parseChunks([text], { dialect, end, reasoningOpen });
      expect(parseChunks([...text], { dialect, end, reasoningOpen })).toEqual(whole);
      for (const call of whole.calls.filter((call) => !call.startsWith('run_js ')))
        expect(isObject(parseJson(call.replace(/^\S+ /, ''))), call).toBe(true);
    }),
    RUNS,
  );
});

test.each([
  [
    'chat',
    [
      chat.calling(chat.opening(0, ''), chat.more(0, chat.OSLO)),
      chat.saying('A ', 'b'),
      chat.withCalls(chat.call()),
    ],
  ],
  [
    'responses',
    [streamOf(messageItem(), callItem()), streamOf(customItem()), buffered([messageItem(), callItem()])],
  ],
])('any bytes are judged under %s, and every finding points at an event that exists', (api, replies) => {
  const words = [
    'data: ',
    'event: error\n',
    'error: ',
    '[DONE]',
    '"error":{},',
    'null',
    '<tool_call>',
    '\\ud83d',
  ];
  const bodies = mutated(
    replies.map(({ body }) => body),
    words,
  );
  const ending = fc.constantFrom('complete', 'reset', 'held', 'saved');
  fc.assert(
    fc.property(bodies, ending, fc.constantFrom(200, 200, 200, 500), (body, ending, status) => {
      const judged = chat.judge(
        chat.asking({ stream: body.includes('data:') }, { api, body, ending, status }),
      );
      const expectation = {
        outcomes: [outcome()],
        untouched: [],
        level: 'parse',
        binds: true,
        emission: 'A b',
      };
      const { findings = [] } = matchExpectation(judged.turn, expectation);
      for (const { event, message } of [...judged.findings, ...findings]) {
        expect(message).not.toMatch(/\bundefined\b|\[object |NaN/);
        if (event !== undefined) expect(judged.events[event], message).toBeDefined();
      }
    }),
    RUNS,
  );
});

test('a case file is read, or refused by name', () => {
  const written = `title: A case
dialect: hermes
level: parse
origin: constructed
request:
  tools: [{type: function, function: {name: f}}]
emission: &e
  text: |-
    One
expect:
  - &o
    tool_calls:
      - {name: f, arguments: &a {n: 1.50, list: [1, "a"]}}
  - {<<: *o, content: Hi}
next:
  - {results: [a], emission: *e, expect: {tool_calls: [{name: f, arguments: *a}]}}
`;
  const tags = ['!!binary ', '!!set ', '!!omap ', '!!timestamp ', '!mine ', '%YAML 1.1\n---\n'];
  const path = join(scratch(), 'a.yaml');
  fc.assert(
    fc.property(
      mutated([written], [...tags, '*a', '&a ', '<<: ', '? ', '.inf', '.nan', '~', '---\n']),
      (text) => {
        writeFileSync(path, text);
        try {
          const { steps } = readCase(path, 'a', new Map([['hermes', {}]]));
          for (const call of steps.flatMap((step) => step.expect).flatMap(({ calls }) => calls))
            expect(call.text).toBeTypeOf('string');
        } catch (error) {
          expect([error.name, error.message]).toEqual(['CallproofError', expect.stringContaining('a.yaml')]);
        }
      },
    ),
    RUNS,
  );
});

test('any text can be reported, and stays text', () => {
  const words = ['<img src=x>', '</script>', ']]>', '\u001b[2J', '\u009b', '{{x}}', '$&', '\n::error::'];
  const text = mutated([HOSTILE, 'a', '{"a":[1,"b"]}', 'data: {"id":"a","choices":[]}'], words);
  fc.assert(
    fc.property(
      fc.array(text, { minLength: 5, maxLength: 5 }),
      fc.integer({ min: -1, max: 3 }),
      (texts, event) => {
        const [a, b, c, d, e] = texts;
        const calls = (text) => [{ kind: 'function', id: a, name: b, text }];
        const result = failingCase(`hermes/${a}`, { message: b, event }, { title: c, source: d, command: e });
        result.steps[0].emission = emission({ text: a + b + c });
        for (const variant of result.variants) {
          variant.expected = outcome({ content: a, reasoning: c, calls: calls(d) });
          variant.actual = turn({ content: b, reasoning: d, calls: calls(e) });
          variant.evidence = {
            request: { a },
            pieces: [a, b, c],
            events: texts.map((text) => ({ line: 1, text })),
          };
        }
        const results = resultsOf([result], { problems: [e] });
        expect(htmlReport(results)).not.toContain('<img src=x');
        expect(junitReport(results)).not.toMatch(/<img|\]\]>|[^\P{Cc}\t\n\r\x7f-\x9f]|\p{Cs}/u);
        const terminal = terminalReport(results, { reportPath: 'index.html', colour: false });
        expect(terminal + markdownSummary(results) + annotations(results)).not.toMatch(/[^\P{Cc}\t\n]/u);
      },
    ),
    RUNS,
  );
});
