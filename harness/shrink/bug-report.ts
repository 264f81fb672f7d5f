import type { Outcome } from '../corpus/case.ts';
import { caseToYaml, toYaml, writtenOutcome } from '../corpus/write-case.ts';
import { brokenClients, counted, shortened } from '../report/wording.ts';
import type { CaseResult, VariantResult } from '../results/format.ts';
import { fenceFor, printable } from '../support/text.ts';
import { APIS } from '../wire/apis.ts';
import type { Shrunk } from './shrink-case.ts';
import { errorsOf } from './symptom.ts';

const LONGEST_BLOCK = 6000;

/** A report in Markdown for the target's maintainers. What a model, server or case wrote is always set as code. */
export function bugReport(shrunk: Shrunk, caseFile: string, command: string): string {
  const { results, variant, testCase } = shrunk;
  const result = results.cases[0] as CaseResult;
  const errors = errorsOf(result, variant);
  const shown = result.variants.find(
    ({ mode, split, step }) => mode === variant.mode && split === variant.split && step === errors[0]?.step,
  ) as VariantResult;
  const { emission, expect } = result.steps[shown.step] ?? testCase.steps[0];
  const { name, version } = results.target;
  const cutsMatter = shown.evidence && variant.split === 'as-written' && shown.evidence.pieces.length > 1;
  const passing = result.variants.filter(({ verdict }) => verdict === 'pass');

  const sections = [
    `# ${[...new Set(errors.map(({ rule }) => code(rule)))].join(', ')} in ${code(name)}`,
    errors
      .map((finding) => {
        const clients = brokenClients(finding, results);
        return `- ${code(finding.message)}${clients ? `\n  ${clients.replace(/[<>[\]*_\\]/g, '\\$&')}` : ''}`;
      })
      .join('\n'),
    [
      `- ReplayTarget: ${code(name)}, version ${version ? code(version) : 'unknown'}`,
      `- ${APIS[results.api].title}, ${variant.mode}, in the ${code(testCase.dialect)} dialect`,
      ...(passing.length > 0
        ? [
            `- It passes ${passing.map(({ mode, split }) => (mode === 'buffered' ? 'buffered' : `streamed as ${code(split)}`)).join(', ')}`,
          ]
        : []),
      ...results.templates.map(({ origin }) => `- Chat template: ${code(origin)}`),
      `- Found by callproof ${results.callproof} on the ${results.route} route, with a scripted model`,
    ].join('\n'),
    '## The request',
    block(JSON.stringify(shown.evidence?.request), 'json'),
    '## What the model writes',
    emission.text !== '' && block(emission.text, 'text'),
    emission.calls.length > 0 &&
      `The backend returns these calls:\n\n${block(JSON.stringify(emission.calls), 'json')}`,
    emission.reasoning_open && 'The prompt has already opened the reasoning block.',
    emission.end !== 'stop' && `The generation ends with ${code(emission.end)}.`,
    cutsMatter && `It comes in these pieces:\n\n${block(JSON.stringify(shown.evidence?.pieces), 'json')}`,
    cutsMatter &&
      cutsAToken(shown.evidence?.pieces ?? [], results.markers[testCase.dialect] ?? []) &&
      'A cut lies inside a marker. Where the tokenizer holds that marker as one token, this happens only behind a proxy.',
    ...(shown.expected ? comparison(expect, shown) : ['## Received']),
    shown.evidence?.events.length
      ? `The response, with status ${shown.evidence.status}:\n\n${block(eventsAround(shown, errors[0]?.event), 'text')}`
      : 'No response.',
    '## To reproduce',
    `Save this as ${code(caseFile)}:`,
    block(caseToYaml(testCase), 'yaml', Infinity),
    block(command, 'sh'),
    `Shrunk in ${counted(shrunk.trials, 'trial')}${shrunk.isMinimal ? '' : ', and it may shrink further'}. ` +
      (shrunk.isVetted
        ? "callproof's reference server passes this case."
        : "**callproof's reference server does not confirm this case, so check the expectation first.**"),
  ];
  return printable(`${sections.filter(Boolean).join('\n\n')}\n`);
}

function comparison(outcomes: readonly Outcome[], { actual }: VariantResult): string[] {
  const written = outcomes.map(writtenOutcome);
  return [
    written.length > 1 ? '## Expected, any one of' : '## Expected',
    block(toYaml(written.length > 1 ? written : (written[0] ?? {})), 'yaml'),
    '## Received',
    actual ? block(received(actual), 'yaml') : '',
  ];
}

function received({
  content,
  reasoning,
  calls,
  finishReason,
  error,
}: NonNullable<VariantResult['actual']>): string {
  const bare = calls.map(({ kind, name, text }) => ({ kind, name, text }));
  const written = writtenOutcome({ content, reasoning, calls: bare, finishReason: '', error: false });
  return toYaml({ ...written, finish_reason: finishReason, error: error?.message });
}

function eventsAround({ evidence }: VariantResult, offending = 0): string {
  const events = (evidence?.events ?? []).map(({ text }) => text);
  const first = events.join('').length > LONGEST_BLOCK ? Math.max(offending - 2, 0) : 0;
  return [...(first > 0 ? [`… ${counted(first, 'earlier event')}`] : []), ...events.slice(first)].join(
    '\n\n',
  );
}

function cutsAToken(pieces: readonly string[], markers: readonly string[]): boolean {
  const count = (text: string, marker: string): number => text.split(marker).length - 1;
  return markers.some(
    (marker) => count(pieces.join(''), marker) > pieces.reduce((sum, piece) => sum + count(piece, marker), 0),
  );
}

function code(text: string): string {
  const line = text.replace(/\s*[\r\n]\s*/g, ' ');
  const ticks = fenceFor(line, 1);
  return line.includes('`') ? `${ticks} ${line} ${ticks}` : ticks + line + ticks;
}

function block(text: string, language: string, maxLength = LONGEST_BLOCK): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${shortened(text.replace(/\n$/, ''), maxLength)}\n${fence}`;
}
