import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../harness/support/package.ts';
import { ACTION } from '../action.fixture.ts';
import { scratch } from '../callproof.fixture.ts';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const filesIn = (folder) => readdirSync(packagePath(folder)).map((name) => join(folder, name));

function lint(program, args, cwd) {
  const env = { ...process.env, PATH: packagePath('.real/actionlint/bin') + delimiter + process.env.PATH };
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  return { status, output: error?.message ?? stdout + stderr };
}

/** Lints workflows in a repository that holds the action, so that their inputs are checked against it. */
function lintWorkflows(workflows) {
  const files = workflows.map((workflow, index) => [`.github/workflows/${index}.yml`, workflow]);
  return lint(
    'actionlint',
    [],
    scratch({ '.git/HEAD': '', 'action.yml': read('action.yml'), ...Object.fromEntries(files) }),
  );
}

test('our workflows and those in the manual pass, and a mistyped input would not', () => {
  const examples = [...read('docs/ci.md').matchAll(/```yaml\n(on:[\s\S]*?)```/g)].map(([, text]) =>
    text.replaceAll('OWNER/callproof@COMMIT', './'),
  );
  expect(examples).toHaveLength(2);
  expect(lintWorkflows([...filesIn('.github/workflows').map(read), ...examples])).toEqual({
    status: 0,
    output: '',
  });
  expect(lintWorkflows([examples[0].replace('baseline:', 'basline:')]).output).toContain(
    '"basline" is not defined',
  );
});

test("the action's own steps pass", () => {
  // actionlint reads no steps of a composite action, so they are put into a workflow with the same inputs.
  const inputs = Object.fromEntries(Object.keys(ACTION.inputs).map((name) => [name, { type: 'string' }]));
  const job = {
    'runs-on': 'ubuntu-latest',
    outputs: { report: ACTION.outputs.report.value },
    steps: ACTION.runs.steps,
  };
  expect(lintWorkflows([{ on: { workflow_call: { inputs } }, jobs: { job } }])).toEqual({
    status: 0,
    output: '',
  });
  expect(lint('shellcheck', filesIn('scripts/action'), packagePath(''))).toEqual({ status: 0, output: '' });
});
