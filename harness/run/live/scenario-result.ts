import type { Scenario } from '../../corpus/scenario.ts';
import { isJudged, type Verdict, verdictOf, worstVerdict } from '../../judge/verdict.ts';
import {
  type CaseFinding,
  type Evidence,
  type LiveRates,
  MEASURES,
  type Trial,
  type VariantResult,
} from '../../results/format.ts';
import { rateOf, spreadOf } from '../../support/statistics.ts';
import type { ApiName } from '../../wire/apis.ts';
import { keptText, type Unaddressed } from '../keeper.ts';
import type { Reply } from './asker.ts';
import type { TrialRun } from './trial.ts';

// Among the repeats of one mode a skip comes last: one trial that could be judged is evidence.
const MOST_TELLING_FIRST: readonly Verdict[] = ['fail', 'error', 'warn', 'pass', 'skip'];

export interface Untried {
  verdict: 'skip' | 'error';
  reason: string;
}

/** `untried` stands for a mode that has no trial. */
export function scenarioResult(
  scenario: Scenario,
  records: readonly TrialRecord[],
  untried: Untried,
): Unaddressed {
  const { id, title, note, request, modes } = scenario;
  const sorted = records.toSorted(
    (a, b) => a.trial.trial - b.trial.trial || a.trial.mode.localeCompare(b.trial.mode),
  );
  const trials = sorted.map(({ trial }) => trial);
  const byMode = modes.map((mode) => {
    const own = trials.filter((trial) => trial.mode === mode);
    return (
      MOST_TELLING_FIRST.flatMap((verdict) => own.find((trial) => trial.verdict === verdict) ?? [])[0] ??
      untried
    );
  });
  const verdict = worstVerdict(byMode.map((standing) => standing.verdict));
  const findings = sorted.flatMap((record) => record.findings);
  const waived = new Set(trials.flatMap(({ failed = [] }) => failed));
  for (const { rule, severity } of findings) if (severity === 'error') waived.delete(rule);
  return {
    id,
    title,
    note,
    dialect: 'live',
    level: 'contract',
    origin: 'constructed',
    verdict,
    reason: byMode.find((standing) => standing.verdict === verdict)?.reason,
    relayed: false,
    waived: waived.size > 0 ? [...waived] : undefined,
    findings,
    steps: [],
    variants: sorted.flatMap(({ variants }) => variants),
    live: { request, ...liveRates(trials), trials },
  };
}

// Repeats multiply everything, so less is kept of each exchange than in a replay.
const MOST_TEXT = 20_000;
const MOST_CALLS = 100;
const MOST_EVENT_TEXT = 500_000;

/** What the results keep of a trial. */
export interface TrialRecord {
  trial: Trial;
  variants: VariantResult[];
  findings: CaseFinding[];
}

/** Raw events are kept for the first trial in each mode that shows a rule broken. */
export function recordTrial(
  { trial, rulings }: TrialRun,
  earlier: readonly TrialRecord[],
  api: ApiName,
): TrialRecord {
  const { mode } = trial;
  const key = ({ rule, severity }: Pick<CaseFinding, 'rule' | 'severity'>): string => `${rule} ${severity}`;
  const shown = new Set(
    earlier.flatMap((other) => (other.trial.mode === mode ? other.findings.map(key) : [])),
  );
  const place = (step: number): Pick<VariantResult, 'mode' | 'split' | 'trial' | 'step'> => ({
    mode,
    split: 'as-written',
    trial: trial.trial,
    step,
  });
  const variants = rulings.map(({ reply, findings }, step): VariantResult => {
    const isUnjudged = trial.verdict === 'skip' || (trial.verdict === 'error' && step === rulings.length - 1);
    const isNews = findings.some((finding) => !shown.has(key(finding)));
    return {
      ...place(step),
      verdict: isUnjudged ? trial.verdict : verdictOf(findings),
      reason: isUnjudged ? trial.reason : undefined,
      ms: reply.ms,
      actual: actualOf(reply),
      evidence: isNews ? evidenceOf(reply) : undefined,
    };
  });
  // The model writes something else each time, so any finding may come and go.
  const findings = rulings.flatMap((ruling, step) =>
    ruling.findings.map((finding) => ({ ...finding, timing: true, api, ...place(step) })),
  );
  return { trial, variants, findings };
}

function actualOf(reply: Reply): VariantResult['actual'] {
  if ('failure' in reply) return undefined;
  const { growth: _growth, content, reasoning, calls, ...rest } = reply.judgement.turn;
  const keptCalls = calls.slice(0, MOST_CALLS).map((call) => ({ ...call, text: kept(call.text) }));
  return { ...rest, content: kept(content), reasoning: kept(reasoning), calls: keptCalls };
}

function evidenceOf(reply: Reply): Evidence {
  const sent = { request: reply.body, pieces: [] };
  if ('failure' in reply) return { ...sent, events: [] };
  let room = MOST_EVENT_TEXT;
  const events = reply.judgement.events.flatMap((event) => {
    if (room <= 0) return [];
    room -= event.text.length;
    return [{ ...event, text: kept(event.text) }];
  });
  return {
    ...sent,
    status: reply.exchange.status,
    contentType: reply.exchange.headers['content-type'],
    events,
  };
}

function kept(text: string): string {
  return keptText(text, MOST_TEXT);
}

export function liveRates(trials: readonly Trial[]): LiveRates {
  const judged = trials.filter(({ verdict }) => isJudged(verdict));
  const telling = trials.filter(({ modelDid }) => modelDid !== undefined);
  const spreads = MEASURES.map((measure) => [
    measure,
    spreadOf(trials.flatMap((trial) => trial[measure] ?? [])),
  ]);
  return {
    server: rateOf(judged.filter(({ failed }) => !failed).length, judged.length),
    model: rateOf(telling.filter(({ modelDid }) => modelDid).length, telling.length),
    speed: Object.fromEntries(spreads.filter(([, spread]) => spread)),
  };
}
