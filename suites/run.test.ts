import { readdirSync } from 'node:fs';
import { testConformance } from 'callproof/vitest';
import { describe, expect, test } from 'vitest';
import { callproof, scratch } from './callproof.fixture.ts';
import { aCase, freePort, GET_TIDE, MARKUP, prose, readResults, runCases } from './gateway.fixture.ts';

describe.each(['chat', 'responses', 'messages'])('the reference gives the preferred outcome on %s', (api) => {
  testConformance({
    api,
    check({ id, verdict, reason, skip_kind, variants }) {
      if (verdict === 'skip' && reason.startsWith('its request is in the form of')) return;
      // The reference has no tools of its own.
      if (id === 'requests/messages-server-tool') return expect(reason).toMatch(/^refused/);
      // Responses has no way to ask for these.
      if (api === 'responses' && verdict === 'skip' && /\b(stop|n)\b/.test(reason)) return;
      if (api === 'messages' && skip_kind === 'inexpressible')
        return expect(reason).toMatch(/Messages|this API/);
      expect([verdict, ...new Set(variants.map(({ matched }) => matched))]).toEqual(['pass', 0]);
    },
  });
});

test('a run that passes exits with 0 and writes the three reports', async () => {
  const { code, out } = await runCases({ right: prose('Hi') });
  expect([code, readdirSync(out).sort()]).toEqual([0, ['index.html', 'junit.xml', 'results.json']]);
});

test('a wrong expectation fails, with a command that repeats it', async () => {
  const wrong = aCase({
    level: 'parse',
    request: { tools: [GET_TIDE] },
    emission: { text: MARKUP },
    expect: { tool_calls: [{ name: 'get_tide', arguments: { port: 'Cork' } }] },
  });
  const run = await runCases({ right: prose('Hi'), wrong }, ['--seed', '7']);
  expect([run.code, run.verdicts]).toEqual([1, { right: 'pass', wrong: 'fail' }]);
  expect(run.cases.wrong.findings[0].message).toBe(
    'In the call to get_tide, expected port to be "Cork", got "Brest".',
  );

  const out = scratch();
  const again = await callproof([...run.cases.wrong.command.split(' ').slice(3), '--out', out]);
  expect([again.code, readResults(out).seed, readResults(out).cases.map(({ id }) => id)]).toEqual([
    1,
    7,
    ['wrong'],
  ]);
});

test('an unreachable target is an error, never a failure', async () => {
  const url = `http://127.0.0.1:${await freePort()}/v1`;
  const run = await runCases({ a: prose('Hi') }, [
    '--via',
    'gateway',
    '--url',
    url,
    '--upstream-port',
    `${await freePort()}`,
  ]);
  expect([run.code, run.verdicts.a]).toEqual([2, 'error']);
});

test.each([
  [['--via', 'gateway'], 'needs --url'],
  [['--url', 'http://127.0.0.1:1/v1'], '--via gateway'],
  [['--via', 'gateway', '--url', '127.0.0.1:1'], 'must be an API base'],
  [['--via', 'gateway', '--start', 'proxy'], '{port}'],
  [['--dialect', 'hermez'], 'Unknown dialect'],
  [['--claim', 'hermez'], 'Unknown claim'],
  [['--only', 'nothing/*'], 'No case is selected'],
  [['--update-baseline'], 'needs --baseline'],
  [['--timeout', 'soon'], '--timeout must be'],
  [['--colour'], 'Unknown argument'],
])('run %j is refused on standard error', async (args, message) => {
  const { code, stderr } = await runCases({ a: prose('Hi') }, args);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain('    at ');
});
