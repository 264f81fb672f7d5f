import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { testConformance } from 'callproof/vitest';
import { beforeAll, expect, test } from 'vitest';
import { packagePath } from '../harness/support/package.ts';
import { scratch } from './callproof.fixture.ts';
import { freePort, markupCase, prose } from './gateway.fixture.ts';

const USERS_TESTS = `
import { createServer } from 'node:http';
import { testConformance } from 'callproof/vitest';
import { afterAll, describe, expect, test } from 'vitest';

const [port, upstream_port, closedPort] = JSON.parse(process.env.PORTS);
const relay = createServer(async (request, response) => {
  const body = request.method === 'POST' ? Buffer.concat(await request.toArray()) : undefined;
  const reply = await fetch('http://127.0.0.1:' + upstream_port + request.url, { method: request.method, body });
  response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') }).end(await reply.text());
}).listen(port, '127.0.0.1');
afterAll(() => relay.close());

const gateway = (port) => ({ via: 'gateway', url: 'http://127.0.0.1:' + port + '/v1', upstream_port });
const seen = new Set();
const adapter = {
  describe: () => ({ name: 'mine', dialects: { hermes: ['text'] } }),
  parse({ text }) {
    seen.add(text);
    const [, json] = /<tool_call>(.*)<\\/tool_call>/s.exec(text) ?? [];
    if (!json) return { content: text };
    const call = JSON.parse(json);
    return { tool_calls: [{ name: call.name, arguments: JSON.stringify(call.arguments) }] };
  },
};

const corpus = 'cases';
describe('parser', () => testConformance({ adapter, corpus, baseline: 'known.yaml' }));
describe('writing', () => testConformance({ adapter, corpus, baseline: 'new.yaml', updateBaseline: true }));
describe('skipping', () => testConformance({ adapter, corpus, only: 'foreign' }));
describe('server', () => testConformance({ target: gateway(port), corpus, only: ['good', 'wrong'] }));
describe('closed', () => testConformance({ target: gateway(closedPort), corpus, only: 'good' }));
test('what was filtered out was not replayed', () => expect(seen).not.toContain('Unwanted'));
`;

const wrong = prose('Hi', { emission: { text: 'Bye' } });
const project = scratch({
  'user.test.mjs': USERS_TESTS,
  'cases/call.yaml': markupCase('parse'),
  'cases/good.yaml': prose('Hi'),
  'cases/foreign.yaml': prose('Hi', { dialect: 'mimo' }),
  'cases/known.yaml': wrong,
  'cases/wrong.yaml': wrong,
  'cases/unwanted.yaml': prose('Unwanted'),
  'known.yaml': {
    failures: ['known', 'good'].map((id) => ({ case: id, rule: 'expect/content', reason: 'Old' })),
  },
  'vitest.config.mjs': 'export default { test: { server: { deps: { external: [/\\/dist\\//] } } } };',
});

let outcomes;
beforeAll(async () => {
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(packagePath(''), join(project, 'node_modules/callproof'), 'junction');
  symlinkSync(packagePath('node_modules/vitest'), join(project, 'node_modules/vitest'), 'junction');
  const PORTS = JSON.stringify([await freePort(), await freePort(), await freePort()]);
  const args = ['node_modules/vitest/vitest.mjs', 'run', '--reporter=json', '-t', '^(?!.*unwanted)'];
  const { stdout } = spawnSync(process.execPath, args, {
    cwd: project,
    env: { ...process.env, PORTS },
    encoding: 'utf8',
  });
  const [file] = JSON.parse(stdout).testResults;
  expect(file.message).toBe('');
  outcomes = Object.fromEntries(
    file.assertionResults.map(({ fullName, status, failureMessages }) => [
      fullName,
      [status, ...failureMessages].join(' '),
    ]),
  );
});

test.each([
  ['parser callproof call', /^passed/],
  ['parser callproof wrong', /^failed.*expect\/content.*"Bye"/s],
  ['parser callproof known', /^skipped/],
  ['parser callproof foreign', /^skipped/],
  ['parser callproof the run as a whole', /^failed.*expect\/content.* no longer shows in good/],
  ['writing callproof wrong', /^skipped/],
  ['writing callproof the run as a whole', /^passed/],
  ['skipping callproof the run as a whole', /^failed.*No case was judged/],
  ['server callproof good', /^passed/],
  ['server callproof wrong', /^failed.*expect\/content/s],
  ['closed callproof good', /^failed.*Could not be judged/],
  ['what was filtered out was not replayed', /^passed/],
])("in a user's suite, %s is %s", (name, outcome) => {
  expect(outcomes[name]).toMatch(outcome);
});

test('updateBaseline writes the failures', () => {
  expect(readFileSync(join(project, 'new.yaml'), 'utf8')).toMatch(/rule: expect\/content[\s\S]*wrong/);
});

test.each([
  [{ dialects: ['hermes'] }, 'Did you mean "dialect"?'],
  [{ url: 'http://127.0.0.1/v1' }, 'unknown field "url"'],
  [{ updateBaseline: true }, 'needs baseline'],
  [{ adapter: { describe() {} }, target: { via: 'gateway' } }, 'beside an adapter'],
])('the options %j are refused', (options, message) => {
  expect(() => testConformance(options)).toThrow(message);
});
