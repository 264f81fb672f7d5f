import type { Results } from '../../results/format.ts';
import { renderTemplate } from '../render-template.ts';
import { spellOut } from '../spell-out.ts';
import { caseList } from './case-list.ts';
import { overview } from './overview.ts';
import { pageAssets } from './page-assets.ts';

/** One file that needs no network. Its policy lets nothing load, and nothing run but its own script. */
export function htmlReport(results: Results): string {
  const view = {
    run: results,
    ...overview(results),
    ...caseList(results),
    dialects: distinct(results.cases.map((result) => result.dialect)),
    rules: distinct(results.cases.flatMap((result) => result.findings.map((finding) => finding.rule))),
    ...pageAssets(['page', 'case', 'live'], 'dist/report/html/page-script.js'),
  };
  return spellOut(renderTemplate('page', view));
}

function distinct(names: string[]): string[] {
  return [...new Set(names)].sort();
}
