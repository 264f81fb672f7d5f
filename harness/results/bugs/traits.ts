import type { Outcome } from '../../corpus/case.ts';
import { compareOutcome } from '../../judge/expect/compare-outcome.ts';
import { isJudged } from '../../judge/finding.ts';
import { generalId, isAboutRefusal } from '../../judge/rule-catalogue.ts';
import { type Group, groupBy } from '../../support/group-by.ts';
import { excerpt } from '../../support/text.ts';
import { emptyTurn } from '../../wire/turn.ts';
import { belongsTo, type CaseFinding, type CaseResult, type Results } from '../format.ts';
import { ACROSS_VARIANTS, isAboutMeaning } from '../summary.ts';
import { type Effect, effectOf } from './effects.ts';
import { type Trigger, triggerOf } from './triggers.ts';

export interface Sighting {
  result: CaseResult;
  finding: CaseFinding;
}

/** Findings that plainly belong together: those of one rule, or misses with one effect or one trigger. */
export interface Trait {
  id: string;
  sightings: Sighting[];
  /** Present for missed expectations. */
  miss?: { title: string; effect: Effect; topics: Set<string>; isMalformed: boolean; exemplary: Sighting[] };
  /** It shows in most of the cases that are like its own, so to share cases with it proves nothing. */
  isUsual: boolean;
}

/** How one case missed its expectation on one API. */
interface Miss {
  result: CaseResult;
  sightings: Sighting[];
  effect: Effect;
  missed: readonly string[];
  trigger?: Trigger;
  /** The error that came in place of an answer. */
  complaint?: string;
  isMalformed: boolean;
}

export function traitsOf({ cases, markers }: Pick<Results, 'cases' | 'markers'>): Trait[] {
  const judged = cases.filter(({ verdict }) => isJudged(verdict));
  const misses = cases.flatMap((result) => {
    const own = Object.hasOwn(markers, result.dialect) ? markers[result.dialect] : undefined;
    const findings = result.findings.filter(({ rule }) => isAboutTurn(rule));
    return groupBy(findings, ({ api }) => api).flatMap((some) => missOf(result, some, own ?? []) ?? []);
  });
  const placed = new Set(misses.flatMap(({ sightings }) => sightings.map(({ finding }) => finding)));
  const others = cases.flatMap((result) =>
    result.findings.filter((finding) => !placed.has(finding)).map((finding) => ({ result, finding })),
  );
  const isUsual = usualAmong(judged);
  return [
    ...groupBy(others, ruleKey).map((sightings) => ({
      id: ruleKey(sightings[0]),
      sightings,
      isUsual: isUsual(sightings),
    })),
    ...groupBy(keyed(misses, judged), ({ key }) => key).map((group) => {
      const sightings = group.flatMap((miss) => miss.sightings);
      return { id: group[0].key, sightings, miss: describeMisses(group), isUsual: isUsual(sightings) };
    }),
  ];
}

/** A template's fault and a server's are mended in different places. */
function ruleKey({ result, finding }: Sighting): string {
  const { rule, blame } = finding;
  const error = isAboutRefusal(rule) && result.variants.find((one) => belongsTo(finding, one))?.actual?.error;
  return error ? errorKey(error.message) : generalId(rule) + (blame === 'template' ? ':template' : '');
}

const WORDS_OF_ERROR = 5;

/** A server's own first words tell its errors apart. What follows often quotes the case. */
function errorKey(message: string): string {
  const words = message.replace(/"[^"]*"|'[^']*'|`[^`]*`|\S*\d\S*/g, '').match(/\p{L}+/gu) ?? [];
  return ['error', ...words.slice(0, WORDS_OF_ERROR)].join('-').toLowerCase();
}

export function isAboutWayIn(rule: string): boolean {
  return rule.startsWith('prompt/') || rule === 'expect/upstream';
}

export function isAboutTurn(rule: string): boolean {
  return isAboutMeaning(rule) && !isAboutWayIn(rule);
}

function missOf(result: CaseResult, findings: CaseFinding[], markers: readonly string[]): Miss | undefined {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const first = errors.find(({ rule }) => rule !== ACROSS_VARIANTS) ?? errors[0];
  const variant = first && result.variants.find((one) => belongsTo(first, one));
  const step = first && result.steps[first.step];
  const expected = first && expectedFor(result, first);
  if (!variant || !step || !expected) return undefined;
  const actual = variant.actual ?? emptyTurn();
  const own = errors.filter((finding) => belongsTo(finding, variant));
  const differences =
    first.rule === ACROSS_VARIANTS
      ? compareOutcome(
          expected,
          { ...emptyTurn(), ...actual },
          { emission: step.emission.text, forced: false },
        )
      : own;
  const missed = differences.map(({ rule }) => rule);
  const request = variant.evidence?.request;
  const effect = effectOf({
    expected,
    actual,
    missed,
    thought: step.expect[0]?.reasoning ?? '',
    markers,
    request: JSON.stringify(request),
  });
  return {
    result,
    sightings: findings.map((finding) => ({ result, finding })),
    effect,
    missed,
    trigger: triggerOf({ ...step, request, markers }),
    complaint: effect.id === 'error-for-answer' ? actual.error?.message : undefined,
    isMalformed: result.level === 'recovery',
  };
}

/** What the finding's turn is set beside: the nearest outcome or, where two variants differ, the other's turn. */
export function expectedFor({ variants, steps }: CaseResult, finding: CaseFinding): Outcome | undefined {
  if (finding.rule !== ACROSS_VARIANTS)
    return variants.find((one) => belongsTo(finding, one))?.expected ?? steps[finding.step]?.expect[0];
  const turn = variants.find(
    ({ api = finding.api, step, actual }) => api === finding.api && step === finding.step && actual,
  )?.actual;
  if (!turn) return undefined;
  const { content, reasoning, finishReason, error } = turn;
  const calls = turn.calls.map(({ kind, name, text }) => ({ kind, name, text }));
  return { content, reasoning, calls, finishReason: finishReason ?? 'stop', error: error !== undefined };
}

/** Steps are alike if they ask the same kind of turn of a server. */
function shapeOf({ steps }: CaseResult, step: number): string {
  const { calls = [], reasoning = '', error = false } = steps[step]?.expect[0] ?? {};
  return `${Math.min(calls.length, 2)} ${reasoning !== ''} ${error}`;
}

function usualAmong(cases: readonly CaseResult[]): (some: readonly Sighting[]) => boolean {
  const shapesOfCases = cases.map((result) =>
    [0, ...result.steps.keys()].map((step) => shapeOf(result, step)),
  );
  return (some) => {
    const shapes = new Set(some.map(({ result, finding }) => shapeOf(result, finding.step)));
    const alike = shapesOfCases.filter((own) => own.some((shape) => shapes.has(shape)));
    return new Set(some.map(({ result }) => result)).size * 2 > alike.length;
  };
}

const SEVERAL = 3;

type Keyed = Miss & { key: string; byTrigger?: boolean };

/**
 * An effect that spoils most ordinary cases of a dialect takes every miss of the same field, since a harder case
 * can show nothing beyond it. Otherwise a trigger is blamed, unless several cases have the effect without it.
 */
function keyed(misses: readonly Miss[], judged: readonly CaseResult[]): Keyed[] {
  const plainErrors = new Set(
    misses.flatMap(({ complaint, trigger }) => (complaint && !trigger ? errorKey(complaint) : [])),
  );
  const all = groupBy(misses, ({ result }) => result.dialect).flatMap((own) => {
    const isUsual = usualAmong(
      judged.filter(({ dialect, level }) => dialect === own[0].result.dialect && level !== 'recovery'),
    );
    const untriggered = groupBy(own, effectKey).map((alike) => alike.filter(({ trigger }) => !trigger));
    const plainCount = (key: string): number =>
      untriggered.find(([first]) => first && effectKey(first) === key)?.length ?? 0;
    const usual = groupBy(own, effectKey)
      .filter((alike) => alike.length > 1 && plainCount(alike[0].effect.id) > 0 && !alike[0].isMalformed)
      .filter((alike) => isUsual(alike.flatMap(({ sightings }) => sightings)))
      .sort((a, b) => b.length - a.length)
      .map((alike) => ({ key: alike[0].effect.id, missed: new Set(alike.flatMap(({ missed }) => missed)) }));
    return own.map((miss): Keyed => {
      const { effect, trigger, missed } = miss;
      if (miss.complaint && plainErrors.has(errorKey(miss.complaint)))
        return { ...miss, key: errorKey(miss.complaint) };
      const wide = usual.find((one) =>
        [...missed, trigger?.tests ?? ''].some((rule) => one.missed.has(rule)),
      );
      if (wide) return { ...miss, key: wide.key };
      const key = plainCount(effect.id) >= (trigger ? SEVERAL : 1) ? effect.id : effectKey(miss);
      return trigger && plainCount(key) < SEVERAL
        ? { ...miss, key: trigger.id, byTrigger: true }
        : { ...miss, key };
    });
  });
  // What goes wrong with sound markup in one dialect explains the same with malformed markup in another.
  const keys = new Set(all.map(({ key }) => key));
  return all.map((miss) =>
    miss.key === effectKey(miss) && keys.has(miss.effect.id) ? { ...miss, key: miss.effect.id } : miss,
  );
}

function effectKey({ effect, isMalformed }: Miss): string {
  return isMalformed ? `malformed-${effect.id}` : effect.id;
}

function describeMisses(group: Group<Keyed>): Trait['miss'] {
  const [{ key, byTrigger, trigger }] = group;
  const named = group.filter((miss) => effectKey(miss) === key);
  const [typical = group] = groupBy(named.length > 0 ? named : group, ({ effect }) => effect.id).sort(
    (a, b) => b.length - a.length,
  );
  const { effect } = typical[0];
  const isMalformed = group.every((miss) => miss.isMalformed);
  const { complaint = '' } = typical[0];
  const when = byTrigger
    ? trigger?.when
    : key === errorKey(complaint)
      ? `(${excerpt(complaint)})`
      : isMalformed && 'when the model writes malformed markup';
  const plain = typical.filter((miss) => byTrigger || !miss.trigger);
  return {
    title: when ? `${effect.title} ${when}` : effect.title,
    effect,
    topics: new Set(group.map((miss) => miss.effect.topic)),
    isMalformed,
    exemplary: plain.flatMap(({ sightings }) => sightings),
  };
}
