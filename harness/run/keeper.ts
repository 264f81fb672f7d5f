import { isControl } from '../corpus/control-cases.ts';
import type { ShownEvent } from '../judge/judgement.ts';
import {
  borrowedBy,
  type CaseResult,
  type Evidence,
  type Results,
  type VariantResult,
} from '../results/format.ts';
import { brokenRules, statusOf, summarise } from '../results/summary.ts';
import { withoutSecret } from '../results/without-secrets.ts';
import type { Target } from '../routes/route.ts';
import { targetSecrets } from '../routes/target/endpoint.ts';
import { groupBy } from '../support/group-by.ts';
import { packageVersion } from '../support/package.ts';
import type { Turn } from '../wire/turn.ts';
import type { Answer, Silence } from './answer.ts';
import type { RunOptions } from './loop.ts';

const ROOM = 128 * 2 ** 20;

/** How much of one exchange the results keep. */
interface KeepLimits {
  /** Characters of one text. */
  text: number;
  /** Calls, and events. */
  items: number;
  /** Characters of all events. */
  events: number;
}

const ABRIDGED = { text: 500, items: 20, events: Infinity };

/** The part of the results that depends on what was run. */
export type WorkResults = Pick<
  Results,
  'route' | 'corpus' | 'grading' | 'shard' | 'live' | 'markers' | 'cases'
> & { claims: string[] };

/** What happened to the run as a whole. */
interface Course {
  startedAt: Date;
  targets: readonly Target[];
  problems: string[];
}

export function resultsOf(
  { claims, route, corpus, cases, ...rest }: WorkResults,
  course: Course,
  options: RunOptions,
): Results {
  const { startedAt, targets, problems } = course;
  const templates = targets.flatMap((target) => target.templates ?? []);
  const unsettled: Omit<Results, 'status'> = {
    version: 1,
    callproof: packageVersion(),
    startedAt: startedAt.toISOString(),
    durationMs: Date.now() - startedAt.getTime(),
    route,
    api: options.api,
    seed: options.seed,
    target: {
      name: options.target.name ?? route,
      version: null,
      url: targets.at(-1)?.endpoint.url || undefined,
      ...targets.at(-1)?.description,
      claims,
    },
    templates: groupBy(templates, ({ dialect, profile }) => `${dialect}/${profile}`).map(([first]) => first),
    corpus,
    problems,
    summary: summarise(cases),
    rules: brokenRules(cases),
    ...rest,
    cases: cases.map((result) => ({
      ...result,
      command: options.commandFor?.(idsToRepeat(result), borrowedBy(result)) ?? '',
    })),
  };
  return withoutSecret({ ...unsettled, status: statusOf(unsettled) }, targetSecrets(options));
}

/** Cross-talk shows only beside the other case. A control case comes unasked. */
function idsToRepeat({ id, findings }: CaseResult): string[] {
  const others = findings.flatMap(({ beside = [] }) => beside).filter((other) => !isControl(other));
  return [id, ...new Set(others)];
}

export function keptTurn(answer: Answer | Silence, limits: KeepLimits): VariantResult['actual'] {
  if ('failure' in answer) return undefined;
  const { growth: _growth, signedReasoning: _signed, ...turn } = answer.judgement.turn;
  return cutTurn(turn, limits);
}

export function keptEvidence(answer: Answer | Silence, pieces: string[], limits: KeepLimits): Evidence {
  const sent = { request: answer.body, pieces };
  if ('failure' in answer) return { ...sent, events: [] };
  const { status, headers } = answer.exchange;
  return {
    ...sent,
    status,
    contentType: headers['content-type'],
    events: cutEvents(answer.judgement.events, limits),
  };
}

/**
 * Returns what a run holds on to of each result. A target that answers every case with megabytes must not use
 * up the memory, so once `room` characters are kept, only the starts of later replies are.
 */
export function resultKeeper(room = ROOM): (result: CaseResult) => CaseResult {
  let left = room;
  return (result) => {
    let isWhole = result.verdict === 'pass';
    const variants = result.variants.map((variant) => {
      left -= sizeOf(variant);
      isWhole &&= left >= 0;
      return left >= 0 ? variant : abridged(variant);
    });
    // A slice of a string keeps the whole alive, and a copy does not.
    return isWhole ? result : structuredClone({ ...result, variants });
  };
}

function sizeOf({ actual, evidence }: VariantResult): number {
  let size = actual ? actual.content.length + actual.reasoning.length + actual.refusal.length : 0;
  for (const { id, name, text } of actual?.calls ?? []) size += (id?.length ?? 0) + name.length + text.length;
  for (const { text } of evidence?.events ?? []) size += text.length;
  return size;
}

function abridged(variant: VariantResult): VariantResult {
  const { actual, evidence } = variant;
  return {
    ...variant,
    actual: actual && cutTurn(actual, ABRIDGED),
    evidence: evidence && { ...evidence, events: cutEvents(evidence.events, ABRIDGED) },
  };
}

function cutTurn(turn: Omit<Turn, 'growth'>, limits: KeepLimits): Omit<Turn, 'growth'> {
  const kept = (text: string): string => cutText(text, limits);
  return {
    ...turn,
    content: kept(turn.content),
    reasoning: kept(turn.reasoning),
    refusal: kept(turn.refusal),
    finishReason: turn.finishReason && kept(turn.finishReason),
    calls: turn.calls.slice(0, limits.items).map((call) => ({
      ...call,
      id: call.id && kept(call.id),
      name: kept(call.name),
      text: kept(call.text),
    })),
  };
}

function cutEvents(events: readonly ShownEvent[], limits: KeepLimits): ShownEvent[] {
  let room = limits.events;
  return events.slice(0, limits.items).flatMap((event) => {
    if (room <= 0) return [];
    room -= event.text.length;
    return [{ ...event, text: cutText(event.text, limits) }];
  });
}

function cutText(text: string, limits: KeepLimits): string {
  return text.length > limits.text ? `${text.slice(0, limits.text)}… (the rest is not kept)` : text;
}
