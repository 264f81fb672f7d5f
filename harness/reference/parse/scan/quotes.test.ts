import { describe, expect, test } from 'vitest';
import { oslo, WRITERS } from '../dialects/writers.fixture.ts';
import {
  assemble,
  expectText,
  OSLO,
  OSLO_CALL,
  OSLO_TAGGED,
  parse,
  parserFor,
  turn,
} from '../turn.fixture.ts';

const FENCE = '```';

describe.each(Object.keys(WRITERS))('%s', (dialect) => {
  const call = oslo(dialect).trim();

  test('a call in a string of a JSON answer is data', () => {
    expectText(JSON.stringify({ say: 'a "b" \\', how: [1.5e30, null, call, OSLO_TAGGED] }, null, 1), {
      dialect,
    });
    expectText(JSON.stringify([`} ${call}`]), { dialect });
  });

  test.each(['- > ', '12. > ', '* 1) > ', '> - ', '> 1. ', '> Write '])(
    'a call behind %j is quoted',
    (marks) => {
      const lines = (call + call).replaceAll('\n', `\n${marks}`);
      expectText(marks + lines, { dialect });
    },
  );
});

test.each([
  '{"tip": "Open with ``` or `."}',
  '{"cut": "short\n',
  '[1] The 5" disk. ',
  '{"a": 1} and a " mark. ',
  '-> ',
  '- 3 > ',
  '2 > ',
  '- > Rain.\n',
  '> It may rain',
  '> It may rain. ',
])('finds a call after %j', (before) => {
  expect(parse(before + OSLO)).toEqual(turn({ content: before, calls: [OSLO_CALL] }));
});

test('a fence may open in a list item', () => expectText(`- ~~~\n  ${OSLO}\n  ~~~`));

test('a JSON answer after reasoning is passed on as it arrives', () => {
  const content = `{"how": "${OSLO_TAGGED}`;
  expect(assemble(parserFor().feed(`<think>Hm.</think>${content}`))).toEqual(
    turn({ reasoning: 'Hm.', content }),
  );
});

describe.each([
  ['harmony', '<|channel|>commentary<|message|>', '<|end|>', '<|start|>assistant'],
  ['beam', '<|channel|>final<|message|>', '<|end|>', '<|start|>assistant'],
  ['muse', '<|start|>assistant to=user<|message|>', '<|eom|>', '<|start|>assistant'],
  ['inkling', '<|content_text|>', '<|end_message|>', '<|message_model|>'],
  ['kimi-k3', '<|open|>response<|sep|>', '<|close|>response<|sep|>', ''],
  ['cohere', '<|START_RESPONSE|>', '<|END_RESPONSE|>', ''],
  ['granite-3', '<response>', '</response>', ''],
])('a message in %s', (dialect, open, close, next) => {
  const call = next + oslo(dialect);

  test.each([`${FENCE}js\nf()`, '~~~\nf()\n', '> Rain, ', 'The ` key', '{"a": "b'])(
    'ends what %j left open',
    (content) => {
      expect(parse(open + content + close + call, { dialect })).toEqual(
        turn({ content, calls: [OSLO_CALL] }),
      );
      expect(parse(open + content + close, { dialect })).toEqual(turn({ content }));
    },
  );

  test.each([`${FENCE}md\nx\n${FENCE}`, `${FENCE}\nx\n${FENCE}`])(
    'is not closed by the argument %j',
    (city) => {
      const content = `${FENCE}\nf()`;
      const written = next + WRITERS[dialect]([{ name: 'get_weather', args: { city } }]);
      expect(parse(open + content + close + written, { dialect })).toEqual(
        turn({ content, calls: [`get_weather ${JSON.stringify({ city })}`] }),
      );
    },
  );

  test.each([
    `Wrap it as \`${open}Hi${close}\`, always.`,
    `It ends in \`${close}${next}\`.`,
    `${FENCE}\n${open}Hi${close}${call}\n${FENCE}\nSee?`,
    `${FENCE}\nHi${close}${call}\n${FENCE}\n\nOr:\n${FENCE}js\nf()\n${FENCE}`,
    JSON.stringify({ turn: `${open}Hi${close}${call}` }),
  ])('keeps the markers that %j quotes', (content) => {
    expect(parse(open + content + close, { dialect })).toEqual(turn({ content }));
  });

  test('gives no call from a fence that a token limit cut', () => {
    const content = `${FENCE}\nHi${close}${call}`;
    expect(parse(open + content, { dialect, end: 'length' })).toEqual(turn({ content }));
  });
});

test.each([`${FENCE}\n`, '> '])('a Harmony transcript behind %j is quoted to its end', (marks) => {
  expectText(`${marks}<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant${oslo('harmony')}`, {
    dialect: 'harmony',
  });
});

test.each([
  [
    'harmony',
    '<|channel|>analysis<|message|>',
    '<|end|>',
    '<|end|><|start|>assistant<|channel|>final<|message|>',
  ],
  ['cohere', '<|START_THINKING|>', '<|START_RESPONSE|>', '<|END_THINKING|>'],
])('in %s, a marker in inline code does not end reasoning', (dialect, open, marker, close) => {
  const reasoning = `Explain \`${marker}\` and the \` key.`;
  const content = 'The ` key.';
  expect(parse(open + reasoning + close + content, { dialect })).toEqual(turn({ reasoning, content }));
});

test('an answer may quote the end of reasoning', () => {
  expectText('Thought stops at `<|END_THINKING|>`.', { dialect: 'cohere' });
});

test('many quoted ends cost no call', () => {
  const content = `${FENCE}\n${'<|END_RESPONSE|>\n'.repeat(20)}${FENCE}\n\n`.repeat(300);
  expect(parse(content + OSLO, { dialect: 'cohere' })).toEqual(turn({ content, calls: [OSLO_CALL] }));
});
