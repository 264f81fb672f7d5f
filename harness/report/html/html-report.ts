import type { Results } from '../../run/results.ts';
import { renderTemplate } from '../render-template.ts';
import { terminalReport } from '../terminal-report.ts';

export function htmlReport(results: Results): string {
  return renderTemplate('page', {
    text: terminalReport(results, { reportPath: 'index.html', colour: false }),
  });
}
