import type { Finding } from '../judge/finding.ts';
import type { BaselineEntry, CaseFinding, Results, Score, Variant } from '../results/format.ts';
import { printable, withoutCommands } from '../support/text.ts';

export const STATUS_WORDS: Record<Results['status'], string> = {
  passed: 'Passed',
  failed: 'Failed',
  inconclusive: 'Inconclusive',
};

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Cuts between characters, never inside a surrogate pair. */
export function shortened(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

export function duration(ms: number): string {
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function scoreText({ passed, judged }: Score): string {
  return judged === 0 ? 'not judged' : `${passed} of ${judged}`;
}

export function variantName({ api, mode, split, trial }: Variant): string {
  if (api) return `${api}, ${variantName({ mode, split, trial })}`;
  if (trial !== undefined) return `${mode} #${trial + 1}`;
  return mode === 'buffered' ? mode : `${mode}/${split}`;
}

/** Steps and events count from 1 wherever a person reads them. */
export function placeOf(finding: CaseFinding, stepCount: number): string {
  const step = stepCount > 1 || finding.step > 0 ? [`step ${finding.step + 1}`] : [];
  const event =
    finding.mode === 'streamed' && finding.event !== undefined ? [`event ${finding.event + 1}`] : [];
  return [variantName(finding), ...step, ...event].join(', ');
}

export function brokenClients(finding: Finding, results: Pick<Results, 'rules'>): string | undefined {
  return finding.breaks ?? results.rules[finding.rule]?.breaks;
}

export function entryText(entry: BaselineEntry): string {
  const where = [entry.api, entry.dialect, entry.mode].filter(Boolean).join(', ');
  return `${entry.rule} in ${entry.case}${where && ` (${where})`}`;
}

/** Text from outside, unable to steer a terminal or to pose as a line of the report. */
export function oneLine(text: string, maxLength = 400): string {
  return withoutCommands(printable(shortened(text, maxLength)).replace(/\r?\n/g, '\\n'));
}

/** Spells out what neither XML 1.0 nor HTML can hold: controls, lone surrogates, U+FFFE and U+FFFF. */
export function spellOut(text: string): string {
  return printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);
}
