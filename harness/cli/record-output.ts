import colours from 'picocolors';
import type { Recording, RecordSettings } from '../record/recording.ts';
import { printable, shellQuote } from '../support/text.ts';

export function describeRecording(label: string, recording: Recording): string {
  const { findings, wireCase, draftCase, masked, remarks } = recording;
  const standing = findings ? (findings.length > 0 ? '' : ' no rule broken') : draftCase ? '' : ' not judged';
  const broken = (findings ?? []).map(({ rule, severity, message }) => {
    const paint = severity === 'error' ? colours.red : colours.yellow;
    return `${paint(severity)} ${colours.bold(rule)}: ${printable(message)}`;
  });
  const facts = [
    ...(wireCase ? [`Wire case: ${wireCase}`] : []),
    ...(draftCase ? [`Draft case: ${draftCase}`] : []),
    ...(masked.length > 0 ? [`Masked: ${masked.join(', ')}`] : []),
    ...remarks,
  ];
  return `${[`${printable(label)}:${standing}`, ...broken, ...facts.map(printable)].join('\n  ')}\n`;
}

export function nextSteps(recordings: readonly Recording[], { out }: RecordSettings): string {
  if (recordings.length === 0) return '';
  const hasDraft = recordings.some(({ draftCase }) => draftCase);
  const steps = [
    'Read the files before you share them. Masking finds only e-mail addresses, home paths and well-known tokens.',
    hasDraft
      ? 'In a draft case, correct "expect" and delete the line "draft". Until then runs skip it.'
      : 'No raw emission was seen, so nothing can be replayed. Logprobs, --raw-completion or --text would give one.',
    `Then: npx --no-install callproof validate ${shellQuote(out)}`,
  ];
  return `\n${printable(steps.join('\n'))}\n`;
}
