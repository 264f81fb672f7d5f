import colors from 'picocolors';
import type { Argv } from 'yargs';
import { loadDialects } from '../corpus/dialect.ts';
import { type CheckedTranscript, judgeTranscript, locatedFindings } from '../judge/check-transcript.ts';
import type { Finding } from '../judge/finding.ts';
import { counted } from '../report/wording.ts';
import { excerpt, printable } from '../support/text.ts';
import { APIS } from '../wire/apis.ts';
import { readTranscripts } from '../wire/saved/read-transcript.ts';
import { TEXT } from './flags.ts';
import { EXIT_CODES, printError, printOut } from './process.ts';

interface CheckOptions {
  file: string;
  request?: string;
  json: boolean;
}

export function builder(yargs: Argv): Argv {
  return (
    yargs
      .positional('file', {
        type: 'string',
        demandOption: true,
        describe: 'An SSE or JSON body, with or without its headers; a HAR file; or - for standard input',
      })
      // Without this, yargs turns a lone - into an empty name.
      .nargs('file', 1)
      .option('request', { ...TEXT, describe: 'The JSON request that it answers, which some rules need' })
      .option('json', { type: 'boolean', default: false, describe: 'Print {"findings": […]}' })
      .example('$0 check reply.sse', 'Judge a stream')
      .example('$0 check reply.sse --request request.json', 'Judge tool_choice, limits and usage too')
      .example('$0 check reply.json --json', 'Print the findings for a script')
  );
}

export function handler({ file, request, json }: CheckOptions): void {
  const { transcripts, unreadable } = readTranscripts(file, request);
  const dialects = [...loadDialects().values()];
  const all = transcripts.map((transcript) => judgeTranscript(transcript, dialects));
  const nameOf = ({ entry }: CheckedTranscript): string => (entry ? `${file}#${entry}` : file);
  printOut(json ? checkAsJson(all) : all.map((checked) => checkAsText(nameOf(checked), checked)).join('\n'));
  if (json) printError([...new Set(all.map(unjudgedNote))].join(''));
  for (const message of unreadable) printError(`callproof: ${printable(message)}\n`);
  const failed = all.some(({ findings }) => findings.some(({ severity }) => severity === 'error'));
  process.exitCode = EXIT_CODES[failed ? 'failed' : unreadable.length > 0 ? 'inconclusive' : 'passed'];
}

const EXCERPT_LENGTH = 240;

function checkAsJson(all: readonly CheckedTranscript[]): string {
  // What printable spells out is a valid JSON escape too.
  return `${printable(JSON.stringify({ findings: all.flatMap(locatedFindings) }, null, 2))}\n`;
}

function checkAsText(file: string, checked: CheckedTranscript): string {
  const { api, turn, events, findings } = checked;
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  const counts = `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}`;
  return [
    ...findings.map((finding) => `${describe(file, finding, checked)}\n\n`),
    turn.error ? `The server reported an error: ${printable(excerpt(turn.error.message, 200))}\n` : '',
    unjudgedNote(checked),
    `${printable(file)}: ${counts} (${APIS[api].title}, ${counted(events.length, 'event')})\n`,
  ].join('');
}

function unjudgedNote({ unjudged: { request, headers }, caveats }: CheckedTranscript): string {
  const note = (lack: string, ids: string[]): string =>
    ids.length > 0 ? `Not judged without ${lack}: ${ids.join(', ')}\n` : '';
  return (
    caveats.map((caveat) => `${caveat}\n`).join('') +
    note('--request', request) +
    note('the headers (curl -i)', headers)
  );
}

function describe(file: string, finding: Finding, { events }: CheckedTranscript): string {
  const { rule, severity, message, event: index = -1, breaks } = finding;
  const event = events[index];
  const label = severity === 'error' ? colors.red(severity) : colors.yellow(severity);
  const details = [
    message,
    event && `Event ${index + 1}: ${shorten(event.text)}`,
    breaks && `Clients: ${breaks}`,
  ];
  return [
    `${printable(file)}${event ? `:${event.line}` : ''}: ${label} ${colors.bold(rule)}`,
    ...details.flatMap((detail) => (detail ? `  ${printable(detail)}` : [])),
  ].join('\n');
}

/** Keeps both ends, because a chunk opens with its envelope and the fault is usually further on. */
function shorten(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  if (line.length <= EXCERPT_LENGTH) return line;
  const choices = line.indexOf('"choices"');
  const start = choices > 40 ? choices : line.length - EXCERPT_LENGTH + 40;
  const end = start + EXCERPT_LENGTH - 40;
  return `${line.slice(0, 40)}…${line.slice(start, end)}${end < line.length ? '…' : ''}`.toWellFormed();
}
