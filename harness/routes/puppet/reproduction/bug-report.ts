import { type Outcome, toleranceOf } from '../../../corpus/case.ts';
import type { CaseFinding, CaseResult, Results, VariantResult } from '../../../results/format.ts';
import { fenceFor, printable, shellQuote } from '../../../support/text.ts';

export interface ShownRequest {
  /** The start of its files' names. */
  name: string;
  variant: VariantResult;
  findings: CaseFinding[];
}

type Said = Pick<Outcome, 'content' | 'reasoning'> & {
  calls: { name: string; text: string }[];
  finishReason: string | null;
};

/** Markdown for a server's maintainers. Whatever a case or server wrote stays inside code blocks. */
export function bugReport(
  results: Results,
  result: CaseResult,
  requests: readonly ShownRequest[],
  url: string,
  keyHeader: string,
): string {
  const { target, templates } = results;
  const facts = [
    `Case:     ${result.id}: ${result.title}`,
    `Server:   ${target.name} ${target.version ?? '(version unknown)'}`,
    ...templates.map(({ dialect, profile, origin }) => `Template: ${dialect}/${profile}, ${origin}`),
  ];
  const parts = [
    '# Reproduction',
    block(facts.join('\n')),
    'The model in this folder is a tiny llama with computed weights. It always writes the tokens shown below, so no GPU and no luck are needed. Start the server on it:',
    block('bash start.sh', 'sh'),
    ...requests.flatMap((request) => requestSection(request, result, `${shellQuote(url)}${keyHeader}`)),
  ];
  return `${printable(parts.join('\n\n'))}\n`;
}

function requestSection(
  { name, variant, findings }: ShownRequest,
  { steps }: CaseResult,
  address: string,
): string[] {
  const { actual, evidence, step } = variant;
  const accepted = (steps[step]?.expect ?? []).map((outcome) =>
    [outcome.error ? 'an error' : describe(outcome), toleranceOf(outcome)].filter(Boolean).join('\n'),
  );
  const came =
    actual && (actual.error ? `HTTP ${evidence?.status}, error: ${actual.error.message}` : describe(actual));
  return [
    `## Request: ${name}`,
    block(`curl -sN ${address} -H 'content-type: application/json' -d @${name}.request.json`, 'sh'),
    'The model writes:',
    block(evidence?.pieces.join('') ?? ''),
    'Expected:',
    block(accepted.join('\nor\n')),
    `Actual (the whole response is in \`${name}.response.txt\`):`,
    block(came ?? 'no response'),
    'What is wrong:',
    block(findings.map(({ rule, message }) => `${rule}: ${message}`).join('\n')),
  ];
}

function describe({ content, reasoning, calls, finishReason }: Said): string {
  return [
    ...(reasoning ? [`reasoning: ${JSON.stringify(reasoning)}`] : []),
    `content: ${JSON.stringify(content || null)}`,
    ...calls.map(({ name, text }) => `call: ${name} ${text}`),
    `finish_reason: ${finishReason}`,
  ].join('\n');
}

function block(text: string, language = 'text'): string {
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}
