import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { digestOf } from '../harness/report/comparison/digest.ts';
import { named } from '../harness/report/comparison/runs.fixture.ts';
import { failingCase, passingCase } from '../harness/report/results.fixture.ts';
import { faultsOf } from '../scripts/matrix/faults.ts';
import { generatedPages } from '../scripts/matrix/pages.ts';

test('the generated pages say what the stored results say', () => {
  for (const [path, text] of generatedPages()) expect(readFileSync(path, 'utf8'), path).toBe(text);
});

test("a bug's state is that of the newest version, and gaps and policy stand apart", () => {
  const broken = (name) => failingCase(`a/${name}`, { rule: `x/${name}` });
  const run = (version, cases, group = 'replay') => ({
    of: { project: 'x', group },
    ...digestOf(named('x', cases, { target: { name: 'x', version, claims: [] } })),
  });
  const runs = [
    run('1', ['fixed', 'open', 'untried'].map(broken)),
    run('2', [passingCase('a/fixed'), ...['open', 'new', 'gap', 'policy', 'read'].map(broken)]),
    run('2', ['open', 'own'].map(broken), 'messages'),
  ];
  const notes = {
    policy: [{ demand: 'Ours', cases: ['a/policy', 'a/read'] }],
    targets: {
      x: { gaps: [{ gap: 'Theirs', cases: ['*/gap'] }], read: [{ fault: 'Real', cases: ['a/read'] }] },
    },
  };
  expect(
    faultsOf(runs, notes)
      .map(({ example, state, versions }) => `${example} ${state} ${versions}`)
      .sort(),
  ).toEqual([
    'a/fixed fixed 1',
    'a/gap gap 2',
    'a/new open 2',
    'a/open open 1,2',
    'a/own open 2',
    'a/policy policy 2',
    'a/read open 2',
    'a/untried untried 1',
  ]);
});
