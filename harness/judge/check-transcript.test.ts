import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../support/package.ts';
import { readWireCase } from '../wire/saved/read-wire-case.ts';
import { checkTranscript } from './check-transcript.ts';

test.each(readdirSync(packagePath('corpus/wire')))(
  '%s breaks the rules that it lists, and no others',
  (name) => {
    const path = packagePath(`corpus/wire/${name}`);
    const found = checkTranscript(path).findings.map(({ rule }) => rule);
    expect(found.sort()).toEqual(readWireCase(path).value.breaks.sort());
  },
);
