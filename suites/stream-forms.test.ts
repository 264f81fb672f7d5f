import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../harness/support/package.ts';
import { plainRelay, throughGateway } from './gateway.fixture.ts';

const builtIn = (...names) =>
  Object.fromEntries(
    names.map((name) => [
      name,
      parse(readFileSync(packagePath(`corpus/hermes/backend-${name}.yaml`), 'utf8')),
    ]),
  );
const USUAL = ['call', 'parallel-calls', 'reasoning'];
const PACKED = [
  'calls-in-one-delta',
  'calls-interleaved',
  'finish-with-call',
  'finish-with-text',
  'reasoning-with-text',
];
const having = (verdict, { verdicts }) => Object.keys(verdicts).filter((name) => verdicts[name] === verdict);

test("a relay is not blamed for the form of its upstream's stream", async () => {
  expect(having('pass', await throughGateway(plainRelay, builtIn(...PACKED)))).toEqual(PACKED);
});

test("a gateway that knows only OpenAI's form fails each of the others, and nothing else", async () => {
  const narrow = ({ relay }) => {
    let latest = 0;
    return relay((text) =>
      text.replace(/(?<=^data: )\{.*/gm, (data) => {
        const chunk = JSON.parse(data);
        for (const choice of chunk.choices) {
          const { delta } = choice;
          if (choice.finish_reason) choice.delta = {};
          if (delta.reasoning_content) delta.content = undefined;
          if (!delta.tool_calls) continue;
          latest = Math.max(latest, delta.tool_calls[0].index);
          delta.tool_calls = [{ ...delta.tool_calls[0], index: latest }];
        }
        return JSON.stringify(chunk);
      }),
    );
  };
  const run = await throughGateway(narrow, builtIn(...USUAL, ...PACKED));
  expect(having('fail', run)).toEqual(PACKED);
  expect(having('pass', run)).toEqual(USUAL);
});
