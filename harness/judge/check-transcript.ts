import { type Dialect, loadDialects } from '../corpus/dialect.ts';
import type { ApiName } from '../wire/apis.ts';
import type { Exchange } from '../wire/exchange.ts';
import { readTranscript, type Transcript } from '../wire/saved/read-transcript.ts';
import type { Turn } from '../wire/turn.ts';
import type { Finding } from './finding.ts';
import { judgeExchange } from './judge-exchange.ts';
import type { ShownEvent } from './judgement.ts';
import { rulesFor } from './rule-catalogue.ts';

export interface CheckedTranscript {
  api: ApiName;
  entry?: number;
  turn: Turn;
  caveats: string[];
  /** Their lines count from the top of the file. */
  events: ShownEvent[];
  /** Errors first, each kind in the order of the events. */
  findings: Finding[];
  /** The ids of the rules that lacked the request, and of those that lacked only the headers. */
  unjudged: Record<'request' | 'headers', string[]>;
}

export function checkTranscript(path: string, requestPath?: string): CheckedTranscript {
  return judgeTranscript(readTranscript(path, requestPath), [...loadDialects().values()]);
}

export function judgeTranscript(
  { exchange, generation, lineInFile, entry }: Transcript,
  dialects: Dialect[],
): CheckedTranscript {
  const { turn, events, findings, caveats = [] } = judgeExchange(exchange, { dialects, known: generation });
  return {
    api: exchange.api,
    entry,
    turn,
    caveats,
    events: events.map((event) => ({ ...event, line: lineInFile(event.line) })),
    findings: findings
      .map(({ rule, severity, message, event, breaks, harms }) => ({
        rule,
        severity,
        message,
        event,
        breaks,
        harms,
      }))
      .sort((a, b) => a.severity.localeCompare(b.severity) || (a.event ?? -1) - (b.event ?? -1)),
    unjudged: unjudgedRules(exchange, new Set(findings.map(({ rule }) => rule))),
  };
}

export interface LocatedFinding extends Finding {
  /** In an archive, which response it is about, from 1. */
  entry?: number;
  /** The line on which its event begins. */
  line?: number;
}

export function locatedFindings({ findings, events, entry }: CheckedTranscript): LocatedFinding[] {
  return findings.map((finding) => ({ ...finding, entry, line: events[finding.event ?? -1]?.line }));
}

function unjudgedRules(
  { api, request, headers }: Exchange,
  found: Set<string>,
): CheckedTranscript['unjudged'] {
  const unjudged: CheckedTranscript['unjudged'] = { request: [], headers: [] };
  for (const { id, needs = [] } of rulesFor(api)) {
    if (found.has(id)) continue;
    if (!request && needs.includes('request')) unjudged.request.push(id);
    else if (!headers && needs.includes('headers')) unjudged.headers.push(id);
  }
  return unjudged;
}
