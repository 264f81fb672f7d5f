import type { Emission, Outcome } from '../corpus/case.ts';
import { toYaml, writtenOutcome } from '../corpus/write-case.ts';
import type { FoundBug } from '../results/bugs/bugs.ts';
import {
  belongsTo,
  type CaseFinding,
  type CaseResult,
  type Results,
  type VariantResult,
} from '../results/format.ts';
import { codeSpan, fenceFor, printable, shortened } from '../support/text.ts';
import { APIS } from '../wire/apis.ts';
import { BLAME_TEXTS } from './bug-view.ts';
import { brokenClients, counted } from './wording.ts';

const LONGEST_BLOCK = 6000;
const OTHERS_NAMED = 5;

interface Failure {
  results: Results;
  result: CaseResult;
  /** Those of one exchange. */
  findings: readonly CaseFinding[];
}

/** The report that the page copies. */
export function reportOfBug(bug: FoundBug, results: Results): string {
  const { result, finding } = bug.shown;
  const findings = bug.sightings
    .filter((one) => one.result === result && belongsTo(one.finding, finding))
    .map((one) => one.finding);
  const others = bug.cases.filter((id) => id !== result.id);
  return failureReport({ results, result, findings }, plain(bug.title), [
    block(bug.command, 'sh'),
    others.length > 0 &&
      `It shows in ${counted(others.length, 'more case')}, such as ${others.slice(0, OTHERS_NAMED).map(code).join(', ')}.`,
  ]);
}

/** A report in Markdown for the target's maintainers. What a model, server or case wrote is always set as code. */
export function failureReport(
  { results, result, findings }: Failure,
  title: string,
  toReproduce: readonly (string | false)[],
): string {
  const first = findings[0] as CaseFinding;
  const shown: VariantResult = result.variants.find((one) => belongsTo(first, one)) ?? {
    ...first,
    verdict: 'fail',
  };
  const { emission, expect = [] } = result.steps[shown.step] ?? {};
  const { name, version } = results.target;
  const cutsMatter = shown.evidence && shown.split === 'as-written' && shown.evidence.pieces.length > 1;
  const passing = result.variants.filter(({ verdict, step }) => verdict === 'pass' && step === shown.step);
  const markers = Object.hasOwn(results.markers, result.dialect)
    ? results.markers[result.dialect]
    : undefined;
  const { loss, blame } = findings.find((finding) => finding.loss) ?? {};

  const sections = [
    `# ${title}`,
    findings
      .map((finding) => {
        const clients = brokenClients(finding, results);
        return `- ${code(finding.message)}${clients ? `\n  ${plain(clients)}` : ''}`;
      })
      .join('\n'),
    [
      `- Target: ${code(name)}, version ${version ? code(version) : 'unknown'}`,
      `- ${APIS[first.api].title}, ${shown.mode}, in the ${code(result.dialect)} dialect`,
      ...(passing.length > 0
        ? [
            `- It passes ${passing.map(({ mode, split }) => (mode === 'buffered' ? 'buffered' : `streamed as ${code(split)}`)).join(', ')}`,
          ]
        : []),
      ...results.templates
        .filter(({ dialect }) => dialect === result.dialect)
        .map(({ origin }) => `- Chat template: ${code(origin)}`),
      `- Found by callproof ${results.callproof} on the ${results.route} route${result.live ? '' : ', with a scripted model'}`,
    ].join('\n'),
    shown.evidence && `## The request\n\n${block(JSON.stringify(shown.evidence.request), 'json')}`,
    ...(loss
      ? [
          loss.lost === undefined ? '## What the chat template gives' : '## What was sent',
          block(loss.sent, 'text'),
          '## What the model saw',
          block(loss.seen, 'text'),
          blame && BLAME_TEXTS[blame],
        ]
      : []),
    ...(emission ? whatIsWritten(emission) : []),
    cutsMatter && `It comes in these pieces:\n\n${block(JSON.stringify(shown.evidence?.pieces), 'json')}`,
    cutsMatter &&
      cutsAToken(shown.evidence?.pieces ?? [], markers ?? []) &&
      'A cut lies inside a marker. Where the tokenizer holds that marker as one token, this happens only behind a proxy.',
    ...(shown.expected ? comparison(expect, shown) : ['## Received']),
    shown.evidence?.events.length
      ? `The response, with status ${shown.evidence.status}:\n\n${block(eventsAround(shown, first.event), 'text')}`
      : 'No response.',
    '## To reproduce',
    ...toReproduce,
  ];
  return printable(`${sections.filter(Boolean).join('\n\n')}\n`);
}

function whatIsWritten({ text, calls, reasoning_open, end }: Emission): (string | false)[] {
  return [
    '## What the model writes',
    text !== '' && block(text, 'text'),
    calls.length > 0 && `The backend returns these calls:\n\n${block(JSON.stringify(calls), 'json')}`,
    reasoning_open && 'The prompt has already opened the reasoning block.',
    end !== 'stop' && `The generation ends with ${code(end)}.`,
  ];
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
  const written = writtenOutcome({ content, reasoning, calls: [], finishReason: '', error: false });
  // As the text that came, which may be nested too deeply to write in any other way.
  const asSent = calls.map(({ kind, name, text }) => ({
    name,
    [kind === 'custom' ? 'input' : 'arguments']: text,
  }));
  const tool_calls = asSent.length > 0 ? asSent : undefined;
  return toYaml({ ...written, tool_calls, finish_reason: finishReason, error: error?.message });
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

/** A sentence of ours. What it quotes is set as code. */
export function plain(sentence: string): string {
  return sentence
    .replace(/\s+/g, ' ')
    .replace(/("(?:[^"\\]|\\.)*"?)|`([^`]+)`|[<>[\]*_\\`@]/g, (mark, quoted?: string, name?: string) =>
      (quoted ?? name) ? code(quoted ?? name ?? '') : `\\${mark}`,
    );
}

export function code(text: string): string {
  return codeSpan(text.replace(/\s*[\r\n]\s*/g, ' '));
}

export function block(text: string, language: string, maxLength = LONGEST_BLOCK): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${shortened(text.replace(/\n$/, ''), maxLength)}\n${fence}`;
}
