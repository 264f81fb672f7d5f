import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { callproof, scratch, startCallproof } from './callproof.fixture.ts';
import { prose, readResults } from './gateway.fixture.ts';

// It also writes a file into the watched folder at each start.
const proxy = (edit) => `
  const [port, upstream] = process.argv.slice(2);
  require('node:fs').writeFileSync('pid', String(process.pid));
  require('node:http').createServer(async (request, response) => {
    if (request.method === 'GET') return response.end('{}');
    const reply = await fetch(upstream + '/chat/completions', { method: 'POST', body: Buffer.concat(await request.toArray()) });
    response.writeHead(200, { 'content-type': reply.headers.get('content-type') }).end((await reply.text())${edit});
  }).listen(port, '127.0.0.1');`;

test('--watch restarts the target on a change, runs the last failures first, and outlives a broken case', async () => {
  const cwd = scratch({
    'proxy.cjs': proxy(".replace('Tide', 'Time')"),
    'cases/a.yaml': prose('Hi', { modes: ['buffered'] }),
    'cases/b.yaml': prose('Tide', { modes: ['buffered'] }),
  });
  const flags = ['--via', 'gateway', '--start', 'node proxy.cjs {port} {upstream}', '--corpus', 'cases'];
  const { child, output, done } = startCallproof(['run', ...flags, '--watch'], { cwd });
  onTestFinished(() => child.kill());
  const rest = (times) =>
    vi.waitUntil(() => output.stdout.split('Waiting for changes').length > times, { timeout: 60_000 });
  const verdicts = () => readResults(join(cwd, 'callproof-report')).cases.map(({ verdict }) => verdict);

  await rest(1);
  expect(verdicts()).toEqual(['pass', 'fail']);
  expect(output.stdout).toContain('Ignoring what changes in every run: pid');

  writeFileSync(join(cwd, 'proxy.cjs'), proxy(''));
  await rest(2);
  expect(output.stdout).toMatch(
    /Changed: proxy.cjs\nRunning the last 1 failure first.\n1\/1 cases\n1 mended, 0 not/,
  );
  expect(verdicts()).toEqual(['pass', 'pass']);

  writeFileSync(join(cwd, 'cases/c.yaml'), 'title: [');
  await rest(3);
  expect(output.stderr).toContain('c.yaml');

  writeFileSync(join(cwd, 'cases/c.yaml'), stringify(prose('New', { modes: ['buffered'] })));
  await rest(4);
  expect(verdicts()).toEqual(['pass', 'pass', 'pass']);
  child.kill('SIGINT');
  expect((await done).code).toBe(0);
});

test('--watch refuses a path that is not there', async () => {
  const { code, stderr } = await callproof(['run', '--watch', 'sorce'], { cwd: scratch() });
  expect([code, stderr]).toEqual([2, expect.stringContaining('--watch sorce: no such file')]);
});
