import type { Dialect } from '../corpus/dialect.ts';
import { judgeExchange } from '../judge/judge-exchange.ts';
import type { Judgement } from '../judge/judgement.ts';
import type { Exchange } from '../wire/exchange.ts';
import { isSuccess } from '../wire/failure.ts';
import { splitHttpHead } from '../wire/saved/read-transcript.ts';
import type { WireCase } from '../wire/saved/read-wire-case.ts';
import { cleanResponse } from './privacy/clean-response.ts';
import type { Masker } from './privacy/masker.ts';
import { stripRequest } from './privacy/strip-request.ts';

interface WireInput {
  exchange: Exchange;
  judgement: Judgement;
  /** The client hung up, so the stream owes no ending. */
  cutByClient: boolean;
  dialects: readonly Dialect[];
  source: string;
  masker: Masker;
  keepPrompts: boolean;
}

/** The exchange as a file of `corpus/wire/`. Its `breaks` is what `check` finds in that file. */
export function draftWireCase(input: WireInput): WireCase {
  const { exchange, judgement, masker, keepPrompts, dialects } = input;
  const request = exchange.request && masker.value(stripRequest(exchange.request, keepPrompts));
  const body = cleanResponse(exchange.body.toString(), exchange.request, masker, keepPrompts);
  const seen = rulesOf(judgement);
  const response = headOf(exchange, seen) + body;
  const { reasoning, content } = judgement.turn;
  const generation = input.cutByClient
    ? ({ text: masker.text(reasoning) + masker.text(content), end: 'cancel' } as const)
    : undefined;

  const saved: Exchange = {
    api: exchange.api,
    request,
    ...splitHttpHead(Buffer.from(response)),
    ending: 'saved',
  };
  const breaks = rulesOf(judgeExchange(saved, { dialects, known: generation }));
  const lost = seen.filter((rule) => !breaks.includes(rule));
  const gained = breaks.filter((rule) => !seen.includes(rule));
  const isVerbatim = Buffer.from(body).equals(exchange.body);
  const notes = [
    !isVerbatim &&
      'The response is edited: personal data and quoted prompts are hidden, invalid bytes replaced.',
    input.cutByClient && 'The client hung up at this point.',
    exchange.ending === 'reset' && 'The connection broke at this point.',
    lost.length > 0 && `The exchange also broke ${lost.join(', ')}, which this copy cannot show.`,
    gained.length > 0 && `Only this copy breaks ${gained.join(', ')}. The server did not.`,
  ];
  return {
    title: seen.length > 0 ? `A reply that breaks ${seen.join(', ')}` : 'A reply that breaks no rule',
    origin: isVerbatim ? 'captured' : 'reconstructed',
    source: input.source,
    note: notes.filter(Boolean).join(' ') || undefined,
    request,
    generation,
    response,
    breaks,
  };
}

/** Errors first. */
export function rulesOf({ findings }: Judgement): string[] {
  const ordered = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
  return [...new Set(ordered.map(({ rule }) => rule))];
}

/** Nothing, unless the status or the media type is itself the evidence. */
function headOf({ status, headers }: Exchange, broken: string[]): string {
  if (isSuccess(status) && !broken.some((rule) => /^(http|error)\//.test(rule))) return '';
  if (status === undefined) return '';
  const mediaType = /^[\w.+-]{1,40}\/[\w.+-]{1,40}/.exec(headers?.['content-type'] ?? '')?.[0];
  return `HTTP/1.1 ${status}\n${mediaType ? `content-type: ${mediaType}\n` : ''}\n`;
}
