import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadScenarios } from '../harness/corpus/scenario.ts';
import { invented, JSON_CALL, TAGGED_CALL } from '../harness/generate/templates.fixture.ts';
import { chooseCases } from '../harness/run/generated-cases.ts';
import { packagePath } from '../harness/support/package.ts';
import { callproof, scratch } from './callproof.fixture.ts';
import { aCase, GET_TIDE, readResults } from './gateway.fixture.ts';

const TEMPLATE = invented(TAGGED_CALL).replace('{% if add', '\n{% if add');
const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
const generate = (cwd, template, out, ...flags) =>
  callproof(['generate', '--chat-template', template, '--name', 'acme', '--out', out, ...flags], { cwd });

test('generate writes a corpus that is valid, and that the reference does not pretend to judge', async () => {
  const cwd = scratch({ 'acme.jinja': TEMPLATE });
  const { stdout } = await generate(cwd, 'acme.jinja', 'out');
  expect(stdout).toMatch(/^Wrote the dialect acme and 150 cases.*\nLeft out \d+, since/);
  expect((await callproof(['validate', 'out'], { cwd })).stdout).toBe(
    'No problems in 150 cases, 1 dialect.\n',
  );
  const run = await callproof(['run', '--corpus', 'out'], { cwd });
  expect(run).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('the reference has no parser for acme'),
  });
});

test('a seed gives the same files however the template was saved, and edited files are kept', async () => {
  const cwd = scratch({
    'a/t': TEMPLATE,
    'b/t': `\ufeff${TEMPLATE.replaceAll('\n', '\r\n')}`,
    'c/t': JSON.stringify({ chat_template: [{ name: 'tool_use', template: TEMPLATE }] }),
  });
  for (const name of 'abc') await generate(cwd, `${name}/t`, name, '--count', '9');
  const [first, ...others] = [...'abc'].map((name) => filesIn(join(cwd, name, 'acme')));
  expect(Object.keys(first)).toHaveLength(12);
  expect(others).toEqual([first, first]);

  const again = await generate(cwd, 'a/t', 'a', '--count', '3', '--seed', '2');
  expect(again.stdout).toContain('They replace 11 files');
  appendFileSync(join(cwd, 'a/acme/dialect.yaml'), '# Mine\n');
  const edited = filesIn(join(cwd, 'a/acme'));
  expect(Object.keys(edited)).toHaveLength(6);
  const refused = await generate(cwd, 'a/t', 'a');
  expect(refused).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('dialect.yaml is already there'),
  });
  expect(filesIn(join(cwd, 'a/acme'))).toEqual(edited);
});

test('run --tools finds a fault with calls of those tools, and its command repeats the case', async () => {
  const cwd = scratch({ 'tools.json': JSON.stringify([GET_TIDE]) });
  const flags = ['run', '--tools', 'tools.json', '--only', '*/*value-digits', 'tools/schema-*'];
  expect((await callproof(flags, { cwd })).code).toBe(0);
  expect((await callproof([...flags, '--fault', 'tool-call/name-present'], { cwd })).code).toBe(1);
  const { cases } = readResults(join(cwd, 'callproof-report'));
  expect(Object.fromEntries(cases.map(({ id, verdict }) => [id, verdict]))).toEqual({
    'hermes/own-value-digits': 'fail',
    'tools/schema-get-tide': 'pass',
    'tools/value-digits': 'fail',
  });
  expect(cases[0].command).toContain('--tools tools.json --only hermes/own-value-digits');
});

test('an adapter is judged on an invented dialect, and its failure shrinks through the template', async () => {
  const adapter = `import { createInterface } from 'node:readline';
    for await (const line of createInterface({ input: process.stdin })) {
      const { id, op, text } = JSON.parse(line);
      const calls = [...(text ?? '').matchAll(/ (\\S+) (\\{.*?\\});/g)].map(([, name, json]) => ({ name, arguments: json.replace('東', '?') }));
      const reply = op === 'describe' ? { name: 'lossy', version: '1', dialects: { acme: ['text'] } } : { content: text.split('<<do>>')[0], tool_calls: calls };
      console.log(JSON.stringify({ id, ...reply }));
    }`;
  const template = invented("{{ '<<do>>' if loop.first else '' }} {{ f.name }} {{ f.arguments | tojson }};");
  const calls = [{ port: 'Brest' }, { port: 'Zürich 東京 and more' }].map((args) => ({
    name: 'get_tide',
    arguments: args,
  }));
  const cwd = scratch({
    'acme.jinja': template,
    'adapter.mjs': adapter,
    'out/acme/big.yaml': aCase({
      dialect: 'acme',
      level: 'parse',
      request: { tools: [GET_TIDE] },
      emission: {
        text: 'Sure 🙂<<do>> get_tide {"port": "Brest"}; get_tide {"port": "Zürich 東京 and more"};',
      },
      expect: { content: 'Sure 🙂', tool_calls: calls },
    }),
  });
  await generate(cwd, 'acme.jinja', 'out', '--count', '9');
  const target = ['--via', 'adapter', '--start', 'node adapter.mjs'];
  await callproof(['run', '--corpus', 'out', ...target], { cwd });
  const { cases } = readResults(join(cwd, 'callproof-report'));
  expect(cases.filter(({ verdict }) => verdict !== 'pass').map(({ id }) => id)).toEqual([
    'acme/big',
    'acme/value-non-ascii',
  ]);

  await callproof(['shrink', 'out/acme/big.yaml', ...target], { cwd });
  const { emission } = parse(readFileSync(join(cwd, 'out/acme/big-shrunk.yaml'), 'utf8'));
  expect(emission.text).toMatch(/^<<do>> get_tide \{"port": ".{0,3}東.{0,3}"\};$/);
});

test('a live run asks for a call of each tool', async () => {
  const folder = scratch({ 'tools.json': JSON.stringify([GET_TIDE]) });
  const { corpus } = await chooseCases(
    { target: { via: 'live' }, tools: join(folder, 'tools.json'), seed: 1 },
    join(folder, 'g'),
  );
  expect(loadScenarios(corpus).all).toMatchObject([
    {
      id: 'live/own-schema-get-tide',
      request: { tools: [GET_TIDE] },
      hope: { calls: [{ name: 'get_tide' }] },
    },
  ]);
});

test('a model with no dialect named gets the one that its template writes, or a new one', async () => {
  const folder = scratch({ 'Acme 2.jinja': invented(JSON_CALL) });
  const choose = (chat_template) =>
    chooseCases({ target: { via: 'puppet', chat_template }, seed: 1 }, join(folder, 'g'));
  expect(await choose(packagePath('corpus/gemma4/gemma4.jinja'))).toEqual({
    dialect: ['gemma4'],
    notes: ['The chat template writes the dialect gemma4.'],
  });
  expect((await choose(join(folder, 'Acme 2.jinja'))).dialect).toEqual(['acme-2']);
  expect(readdirSync(join(folder, 'g/acme-2'))).toContain('dialect.yaml');
});
