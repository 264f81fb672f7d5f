import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Results } from '../../run/results.ts';
import { packagePath } from '../../support/package.ts';
import { renderTemplate } from '../render-template.ts';
import { spellOut } from '../spell-out.ts';
import { caseList } from './case-list.ts';
import { overview } from './overview.ts';

/** One file that needs no network. Its policy lets nothing load, and nothing run but its own script. */
export function htmlReport(results: Results): string {
  const style = ['page', 'case', 'live'].map((name) => readAsset(`reports/templates/${name}.css`)).join('');
  const script = readAsset('dist/report/html/page-script.js');
  const view = {
    run: results,
    ...overview(results),
    ...caseList(results),
    dialects: distinct(results.cases.map((result) => result.dialect)),
    rules: distinct(results.cases.flatMap((result) => result.findings.map((finding) => finding.rule))),
    style,
    script,
    styleHash: hashOf(style),
    scriptHash: hashOf(script),
  };
  return spellOut(renderTemplate('page', view));
}

// A browser hashes the text after it has turned CRLF into LF.
export function readAsset(path: string): string {
  return readFileSync(packagePath(path), 'utf8').replaceAll('\r\n', '\n');
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64');
}

function distinct(names: string[]): string[] {
  return [...new Set(names)].sort();
}
