import { expect, test } from 'vitest';
import { expectText, json, OSLO, OSLO_CALL, parse, tagged, turn } from '../turn.fixture.ts';

test.each([
  `\`\`\`xml\n${OSLO}\n\`\`\``,
  `~~~\n${OSLO}\n~~~`,
  `1. Like this:\n   \`\`\`\n   ${OSLO}\n   \`\`\``,
  `\`\`\`\`\n\`\`\`\n${OSLO}\n\`\`\`\n\`\`\`\``,
  `Like this: \`\`\`\n${OSLO}\n\`\`\``,
  `\`\`\`\n${OSLO}`,
  `Write \`${OSLO}\` for that.`,
  `Write \`\`first ${OSLO} ${OSLO} last\`\` for that.`,
  `Write \`${OSLO.replace('{', '\n{')}\`, or \`${tagged('run_js', 'f()')}\`.`,
  `> ${OSLO}`,
])('leaves a quoted call as text: %j', (text) => expectText(text, { dialect: 'mimo' }));

test.each([
  ['```\ncode\n```\n', ''],
  ['```\ncode\n```', ''],
  ['Run ```ls``` first. ', ''],
  ['Run `ls` first. ', ' Then `cd`.'],
  ['The ` key is stuck. ', ''],
  ['The ` key is stuck. ', ' Try `xev`.'],
  ['The ` key is stuck.\n', ' And the ` one.'],
  ['Three of them, ```, open a fence.\n', ''],
])('finds a call between %j and %j', (before, after) => {
  expect(parse(before + OSLO + after)).toEqual(turn({ content: before + after, calls: [OSLO_CALL] }));
});

test('a backtick in an argument pairs with none in the prose', () => {
  const { calls } = parse(`A \` here. ${OSLO}${json('get_weather', { city: '`' })}`);
  expect(calls).toEqual([OSLO_CALL, 'get_weather {"city":"`"}']);
});

test('an unmarked call inside a JSON answer is part of the answer', () => {
  expectText('{"example": {"name": "get_weather", "parameters": {"city": "Oslo"}}}', {
    dialect: 'llama3-json',
  });
});
