import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../support/package.ts';

const NO_CHECK = '// @ts-nocheck\n';

/**
 * The published types are derived from inner ones, whose files also name Node's types and bundled libraries.
 * A user need not have those, so their compiler must not check the files.
 */
export function quietDeclarations(): void {
  const dist = packagePath('dist');
  for (const file of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.d.ts')) continue;
    const text = readFileSync(join(dist, file), 'utf8');
    if (!text.startsWith(NO_CHECK)) writeFileSync(join(dist, file), NO_CHECK + text);
  }
}
