import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startScript } from '../harness/routes/puppet/reproduction/write-reproduction.ts';
import { listen } from '../harness/support/http-server.ts';
import { scratch } from './callproof.fixture.ts';

const GUARDED = `
import { createServer } from 'node:http';
createServer((request, response) => {
  response.writeHead(request.headers.authorization === 'Bearer sk-made' ? 200 : 401).end();
}).listen(process.argv[2], '127.0.0.1', () => console.log('  API Key:  \\x1b[1msk-made\\x1b[0m\\nModel loaded'));
`;

test("a reproduction's start.sh saves the key that the server prints", async () => {
  const free = await listen(createServer());
  await free.close();
  const folder = scratch({ 'guarded.mjs': GUARDED });
  const target = {
    start: 'node {dir}/guarded.mjs {port}',
    api_key_after: 'API Key:',
    ready_line: 'Model loaded',
  };
  writeFileSync(join(folder, 'start.sh'), startScript(target, { dir: '.', port: `${free.port}` }, free.url));

  const server = spawn('bash', [join(folder, 'start.sh')]);
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'close');
  });
  expect(String(await once(server.stdout, 'data'))).toContain('Ready.');
  expect(readFileSync(join(folder, 'api-key'), 'utf8')).toBe('sk-made\n');
});

test('a folder in the environment is named in full, since a server may make links from it', () => {
  const script = startScript({ start: 'x', env: { HOME: '{dir}', CACHE: '{dir}/a b' } }, { dir: '.' }, '');
  expect(script).toContain(`export HOME="$PWD"\nexport CACHE="$PWD"'/a b'\n`);
});
