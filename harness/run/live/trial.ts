import type { Mode } from '../../corpus/case.ts';
import type { Scenario } from '../../corpus/scenario.ts';
import { type Finding, type Severity, skipped, verdictOf } from '../../judge/finding.ts';
import type { Grading, Measure, Trial } from '../../results/format.ts';
import { regradeFinding } from '../../results/grading.ts';
import { type Answer, whyNoCompletion } from '../answer.ts';
import type { ModelAsker } from './asker.ts';
import { converse, converseAfterDisconnect } from './conversation.ts';
import { missedHope, unmetNeed, wasCut } from './model-behaviour.ts';
import { isOutage, type LiveRuling } from './ruling.ts';

export interface TrialRun {
  trial: Trial;
  rulings: LiveRuling[];
}

type Standing = Pick<Trial, 'verdict' | 'reason' | 'skip_kind' | 'skippedByModel'>;

export async function runTrial(
  asker: ModelAsker,
  scenario: Scenario,
  mode: Mode,
  trial: number,
  grading?: Grading,
): Promise<TrialRun> {
  const ungraded = await (scenario.after_disconnect ? converseAfterDisconnect : converse)(
    asker,
    scenario,
    mode,
  );
  const rulings = ungraded.map((ruling) =>
    grading
      ? { ...ruling, findings: ruling.findings.flatMap((finding) => regradeFinding(finding, grading)) }
      : ruling,
  );
  const findings = rulings.flatMap((ruling) => ruling.findings);
  const opening = rulings[0]?.completion?.answer;
  const standing = await standingOf(asker, scenario, mode, rulings);
  return {
    rulings,
    trial: {
      mode,
      trial,
      ...standing,
      // Switching a rule off or downgrading it raises no rate.
      failed: rulesOf([...findings, ...ungraded.flatMap((ruling) => ruling.findings)], 'error'),
      warned: rulesOf(findings, 'warning'),
      ...modelsPart(scenario, rulings, standing),
      ...(opening && !scenario.after_disconnect && measureSpeed(opening)),
    },
  };
}

async function standingOf(
  asker: ModelAsker,
  scenario: Scenario,
  mode: Mode,
  rulings: LiveRuling[],
): Promise<Standing> {
  const verdict = verdictOf(rulings.flatMap(({ findings }) => findings));
  // What the server broke is broken, whatever else the model left undone.
  if (verdict === 'fail') return { verdict };
  const unjudged = rulings.find((ruling) => ruling.unjudged)?.unjudged;
  if (unjudged) return unjudged;
  if (scenario.invalid) return { verdict };

  const { needs, contrast, request } = scenario;
  const answers = rulings.flatMap(({ completion }) => completion?.answer ?? []);
  const unmet = unmetNeed(needs, answers, request);
  if (unmet) return { ...skipped('model', unmet), skippedByModel: true };
  if (!contrast) return { verdict };

  const freer = Object.fromEntries(
    Object.entries(request).filter(([field]) => !contrast.without.includes(field)),
  );
  const without = `without ${contrast.without.join(' and ')}`;
  const answer = await asker.ask(freer, mode);
  const trouble = whyNoCompletion(answer);
  if ('failure' in answer || trouble !== undefined) {
    const reason = `${without}, the request got ${trouble}`;
    return isOutage(answer) ? { verdict: 'error', reason } : skipped('refused', reason);
  }
  const untempted = unmetNeed(contrast.needs, [answer], request);
  if (!untempted) return { verdict };
  return {
    ...skipped('model', `${without}, ${untempted}, so there was nothing to prevent`),
    skippedByModel: true,
  };
}

function modelsPart(
  { hope }: Scenario,
  rulings: LiveRuling[],
  { verdict }: Standing,
): Pick<Trial, 'modelDid' | 'modelNotes'> {
  const completions = rulings.flatMap(({ completion }) => completion ?? []);
  const answers = completions.map(({ answer }) => answer);
  const notes = completions.flatMap(({ modelNotes }) => modelNotes);
  // Neither a server's fault nor our own token limit may count against the model.
  const tells =
    verdict !== 'fail' &&
    completions.length === rulings.length &&
    !completions.some(({ leaked, answer }) => leaked || wasCut(answer));
  const miss = hope && tells ? missedHope(hope, answers) : undefined;
  if (miss) notes.unshift(miss);
  return {
    modelDid: hope && tells ? !miss : undefined,
    modelNotes: notes.length > 0 ? [...new Set(notes)] : undefined,
  };
}

function rulesOf(findings: Finding[], severity: Severity): string[] | undefined {
  const rules = findings.filter((finding) => finding.severity === severity).map(({ rule }) => rule);
  return rules.length > 0 ? [...new Set(rules)] : undefined;
}

const FEWEST_TOKENS = 8;

/** Only a stream shows when things happened. */
export function measureSpeed({ request, judgement, exchange }: Answer): Partial<Record<Measure, number>> {
  const { turn, events } = judgement;
  if (!request.stream || events.length < 2 || (request.n ?? 1) > 1) return {};
  const timesOf = (places: readonly { event?: number }[]): number[] =>
    places.flatMap(({ event = -1 }) => events[event]?.ms ?? []).sort((a, b) => a - b);
  const text = timesOf([...turn.growth.reasoning, ...turn.growth.content]);
  const [firstCallMs] = timesOf(turn.calls);
  const firstTokenMs = Math.min(text[0] ?? Infinity, firstCallMs ?? Infinity);
  if (firstTokenMs === Infinity) return {};

  // Calls are often held back and reasoning may be hidden, and then tokens were made that we did not see arrive.
  const hidesReasoning =
    turn.reasoning === '' && /"reasoning_tokens":\s*[1-9]/.test(exchange.body.toString());
  const tokens = turn.usage?.completionTokens ?? 0;
  const ms = (text.at(-1) ?? 0) - firstTokenMs;
  const isTimed = turn.calls.length === 0 && !hidesReasoning && tokens >= FEWEST_TOKENS && ms > 0;
  const tokensPerSecond = isTimed ? Number((((tokens - 1) * 1000) / ms).toFixed(1)) : undefined;
  return { firstTokenMs, firstCallMs, tokensPerSecond };
}
