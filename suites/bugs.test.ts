import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scratch } from './callproof.fixture.ts';
import { aCase, backendCall, GET_TIDE, prose, throughGateway } from './gateway.fixture.ts';

const call = (port) =>
  aCase({
    request: { tools: [GET_TIDE] },
    emission: { text: '', calls: [backendCall('call_1', port)] },
    expect: { tool_calls: [{ name: 'get_tide', arguments: { port } }], finish_reason: 'tool_calls' },
  });
const cases = {
  'a/brest': call('Brest'),
  'a/cork': call('Cork'),
  'a/long': prose('Calm seas'),
  'a/short': prose('Calm'),
};
const editing =
  (...edits) =>
  ({ relay }) =>
    relay((text) => edits.reduce((edited, edit) => edit(edited), text));
const endsWithStop = (text) => text.replace('"finish_reason":"tool_calls"', '"finish_reason":"stop"');
const shouts = (text) => text.replace(/Calm/, 'CALM');
const wrongObject = (text) => text.replaceAll('"chat.completion.chunk"', '"chat.completion"');

test('two unrelated faults are two bugs, each with all its rules and its smallest case', async () => {
  const { results, stdout } = await throughGateway(editing(endsWithStop, shouts), cases);
  const bugs = results.bugs.map(({ rules, cases }) => [
    rules.filter((rule) => !rule.startsWith('stream/')).sort(),
    cases,
  ]);
  expect(bugs.sort()).toEqual([
    [['expect/content'], ['a/long', 'a/short']],
    [
      ['expect/finish-reason', 'finish/tool-calls'],
      ['a/brest', 'a/cork'],
    ],
  ]);
  expect(results.bugs.map(({ example }) => example.case).sort()).toEqual(['a/cork', 'a/short']);
  expect(stdout.match(/^FAIL .*/gm)).toEqual(results.bugs.map(({ title }) => `FAIL ${title}`));
});

test('a baseline accepts a bug in one entry, and an accepted fault of the wire skips no JUnit test', async () => {
  const path = join(scratch(), 'known.yaml');
  const { out } = await throughGateway(editing(wrongObject), cases, [
    '--baseline',
    path,
    '--update-baseline',
  ]);
  expect(parse(readFileSync(path, 'utf8')).failures).toMatchObject([
    { rule: 'envelope/object', case: Object.keys(cases) },
  ]);
  const junit = readFileSync(join(out, 'junit.xml'), 'utf8');
  expect(junit.match(/<skipped/g)).toHaveLength(1);
  expect(junit).toContain('name="known bug: envelope/object"');

  const worse = await throughGateway(editing(wrongObject, shouts), cases, ['--baseline', path]);
  expect([worse.code, worse.stdout.match(/^NEW FAILURE .*/gm)]).toEqual([
    1,
    ['NEW FAILURE The content is changed'],
  ]);
});
