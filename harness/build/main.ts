// The build, after tsc.
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../support/package.ts';
import { digest } from '../support/prebuilt.ts';
import { BUNDLE, bundle } from './bundle.ts';
import { quietDeclarations } from './quiet-declarations.ts';
import { writeSchemas } from './write-schemas.ts';

/** All that bears on a prebuilt value, apart from its inputs. */
const MAKERS = [
  'package-lock.json',
  'harness/support/prebuilt.ts',
  'harness/support/data-file.ts',
  'harness/support/schema-checker.ts',
  'harness/support/json.ts',
  'harness/corpus/exact-json-at.ts',
  'harness/report/render-template.ts',
];

/** Parsing the corpus is most of the build, so the last build's values stay unless their makers have changed. */
function clearBundle(): void {
  const stamp = `makers-${digest(MAKERS.map((path) => readFileSync(packagePath(path), 'utf8')).join('\0'))}`;
  mkdirSync(BUNDLE, { recursive: true });
  const files = readdirSync(BUNDLE);
  for (const file of files) if (file !== 'prebuilt.txt' || !files.includes(stamp)) rmSync(join(BUNDLE, file));
  writeFileSync(join(BUNDLE, stamp), '');
}

function rehearse(): void {
  const cwd = mkdtempSync(join(tmpdir(), 'callproof-build-'));
  try {
    execFileSync(process.execPath, [packagePath('dist/build/rehearse.js')], { cwd, env: {}, stdio: 'pipe' });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

writeSchemas();
quietDeclarations();
clearBundle();
await bundle();
chmodSync(packagePath('dist/cli/main.js'), 0o755);
rehearse();
