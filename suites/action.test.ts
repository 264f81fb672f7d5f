import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ACTION, runAction } from './action.fixture.ts';
import { scratch } from './callproof.fixture.ts';
import { prose, readResults } from './gateway.fixture.ts';

const ODD_NAME = "my $HOME's cases; too";
const wrong = prose('Hi', { emission: { text: 'Bye\n::notice::from the model ##[notice]too' } });
const workspace = () =>
  scratch({
    [`${ODD_NAME}/good.yaml`]: prose('Hi'),
    [`${ODD_NAME}/wrong.yaml`]: wrong,
    'known.yaml': { failures: [{ case: 'wrong', rule: 'expect/content', reason: 'Old' }] },
    'work.txt': '',
  });

test('no expression is expanded into a script', () => {
  for (const { run = '' } of ACTION.runs.steps) expect(run).not.toContain('${{');
});

test('a failure fails the step, with a summary, one annotation and a report; inputs and model text stay text', () => {
  const { code, log, summary, commands, outputs } = runAction(
    { corpus: ODD_NAME, only: 'good\n w*', strict: 'true' },
    workspace(),
  );
  expect(code, log).toBe(1);
  expect(summary).toMatch(/^## callproof: Failed[\s\S]*1 failed, 1 passed/);
  expect(commands.map((line) => line.trim().split('::')[1])).toEqual([
    'error title=The content is changed',
    'notice title=Rules were changed',
  ]);
  expect(readdirSync(outputs.report).sort()).toEqual(['index.html', 'junit.xml', 'results.json']);
});

test('shards pass on a baseline under artifact names of their own, and merge', () => {
  const cwd = workspace();
  for (const index of [1, 2]) {
    const { code, outputs } = runAction(
      { corpus: ODD_NAME, baseline: 'known.yaml', shard: `${index}/2` },
      cwd,
    );
    expect([code, outputs.suffix]).toEqual([0, `-shard-${index}`]);
    cpSync(outputs.report, join(cwd, `shards/callproof-report${outputs.suffix}`), { recursive: true });
  }
  const { code, outputs, commands } = runAction({ merge: 'shards', baseline: 'known.yaml' }, cwd);
  expect([code, commands, outputs.suffix]).toEqual([0, [], '']);
  expect(readResults(outputs.report).summary).toMatchObject({ pass: 1, known: 1 });
});

test.each([
  [{ target: 'llama_server' }, 'Did you mean "llama-server"?'],
  [{ strict: 'yes' }, 'true or false'],
  [{ merge: 'shards', dialect: 'hermes' }, 'Give the others to the shards'],
])('the inputs %j fail the step with no report', (inputs, message) => {
  const { code, log, summary, outputs } = runAction(inputs, workspace());
  expect([code, outputs, log]).toEqual([2, {}, expect.stringContaining(message)]);
  expect(summary).toContain('could not run');
});
