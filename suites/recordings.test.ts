import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { callproof } from './callproof.fixture.ts';

const folder = process.env.CALLPROOF_RECORDINGS;
const names = folder ? readdirSync(folder).filter((name) => /(?<!\.request)\.(sse|json)$/.test(name)) : [];

describe.skipIf(!folder)('the replies in the folder that CALLPROOF_RECORDINGS names', () => {
  test('are there', () => {
    expect(names).not.toEqual([]);
  });

  for (const name of names) {
    const path = join(folder, name);
    const request = path.replace(/\.\w+$/, '.request.json');
    for (const flags of existsSync(request) ? [[], ['--request', request]] : [[]]) {
      test(`${name} gets no error ${flags.length > 0 ? 'with' : 'without'} its request`, async () => {
        const { code, stdout } = await callproof(['check', path, '--json', ...flags]);
        expect(JSON.parse(stdout).findings.filter(({ severity }) => severity === 'error')).toEqual([]);
        expect(code).toBe(0);
      });
    }
  }
});
