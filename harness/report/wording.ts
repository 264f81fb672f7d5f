import type { Finding } from '../judge/finding.ts';
import { DERAILED } from '../puppet/script.ts';
import type { CaseFinding, Results, Score, Variant } from '../results/format.ts';
import { printable, shortened, withoutCommands } from '../support/text.ts';

export const STATUS_WORDS: Record<Results['status'], string> = {
  passed: 'Passed',
  failed: 'Failed',
  inconclusive: 'Inconclusive',
};

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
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

/** Text from outside, unable to steer a terminal or to pose as a line of the report. */
export function oneLine(text: string, maxLength = 400): string {
  return withoutCommands(printable(shortened(text, maxLength)).replace(/\r?\n/g, '\\n'));
}

/** Spells out what neither XML 1.0 nor HTML can hold: controls, lone surrogates, U+FFFE and U+FFFF. */
export function spellOut(text: string): string {
  return printable(text).replace(/[\p{Cs}\ufffe\uffff]/gu, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);
}

const DERAILED_NOTE = `${DERAILED} is what the test model writes once the server has steered it off its script, as a grammar does.`;

/** Explains that word, if any of the text has it. */
export function derailedNote(text: string): string | undefined {
  return text.includes(DERAILED) ? DERAILED_NOTE : undefined;
}
