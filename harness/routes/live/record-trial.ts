import { verdictOf } from '../../judge/verdict.ts';
import { keptText } from '../../run/kept-text.ts';
import type { Trial } from '../../run/live-results.ts';
import type { CaseFinding, Evidence, VariantResult } from '../../run/results.ts';
import type { Api } from '../../wire/exchange.ts';
import type { Reply } from './live-client.ts';
import type { TrialRun } from './run-trial.ts';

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
  api: Api,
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
