import { isJudged } from '../../judge/finding.ts';
import { isAboutRefusal } from '../../judge/rule-catalogue.ts';
import type { Bug, Results } from '../format.ts';
import { HARMS } from '../results.schema.ts';
import { ACROSS_VARIANTS, isAboutMeaning } from '../summary.ts';
import { type Cause, joinTraits } from './join-traits.ts';
import { titleOf } from './titles.ts';
import { isAboutWayIn, type Sighting, traitsOf } from './traits.ts';

/** A bug with the findings behind it, which results.json has only in its cases. */
export interface FoundBug extends Bug {
  sightings: Sighting[];
  shown: Sighting;
}

type Judged = Pick<Results, 'cases' | 'markers' | 'rules'>;

const FEWEST_WIDESPREAD = 5;

const found = new WeakMap<Results['cases'], FoundBug[]>();

/** The findings grouped by cause, the worst first. It needs only the cases, so results of any version have bugs. */
export function findBugs(results: Judged): FoundBug[] {
  let bugs = found.get(results.cases);
  if (!bugs) {
    const judged = results.cases.filter(({ verdict }) => isJudged(verdict)).length;
    bugs = joinTraits(traitsOf(results))
      .map((cause) => describe(cause, results, judged))
      .sort(worstFirst);
    found.set(results.cases, bugs);
  }
  return bugs;
}

export function listBugs(results: Judged): Bug[] {
  return findBugs(results).map(({ sightings: _sightings, shown: _shown, ...bug }) => bug);
}

export function withBugs(results: Results): Results {
  return { ...results, bugs: listBugs(results) };
}

function worstFirst(a: Bug, b: Bug): number {
  const rank = ({ harm, widespread }: Bug): number =>
    widespread && harm !== 'none' ? -1 : HARMS.indexOf(harm);
  return rank(a) - rank(b) || b.cases.length - a.cases.length || (a.id < b.id ? -1 : 1);
}

function describe(cause: Cause, { rules }: Judged, judged: number): FoundBug {
  const { lead, sightings } = cause;
  const errors = sightings.filter(({ finding }) => finding.severity === 'error');
  const grave = errors.length > 0 ? errors : sightings;
  const shown = exampleOf(cause, grave);
  const { result, finding } = shown;
  const { rule, message, api, mode, split, step, trial } = finding;
  const [onlyMode, otherMode] = new Set(preferring(grave, isOwnFinding).map((one) => one.finding.mode));
  const affected = new Set(grave.map((one) => one.result)).size;
  const isAccepted = errors.length > 0 && errors.every((one) => one.finding.known !== undefined);
  const isMeasured = grave.every((one) => one.finding.harms);
  return {
    id: lead.id,
    title: lead.miss?.title ?? titleOf(shown),
    severity: finding.severity,
    harm: errors.length > 0 ? harmOf(cause) : 'none',
    widespread: (affected >= FEWEST_WIDESPREAD && affected * 4 >= judged) || undefined,
    rules: [...new Set([shown, ...grave, ...sightings].map((one) => one.finding.rule))],
    cases: [...new Set(sightings.map((one) => one.result.id))],
    mode: otherMode ? undefined : onlyMode,
    breaks: finding.breaks ?? rules[rule]?.breaks,
    clients: isMeasured ? [...new Set(grave.flatMap((one) => one.finding.harms ?? []))].sort() : undefined,
    known: isAccepted ? finding.known : undefined,
    example: { case: result.id, rule, message, api, mode, split, step, trial },
    command: result.command,
    sightings,
    shown,
  };
}

function isOwnFinding({ finding }: Sighting): boolean {
  return finding.rule !== ACROSS_VARIANTS;
}

function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  return items.some(test) ? items.filter(test) : items;
}

const RULE_OF_TOPIC = {
  error: /error/,
  calls: /calls/,
  name: /calls/,
  arguments: /calls/,
  text: /content|reasoning/,
  finish: /finish/,
};

/** Of the findings that the title speaks of, the one with the least to read. One that is news comes first. */
function exampleOf({ lead }: Cause, grave: Sighting[]): Sighting {
  const typical = new Set(lead.miss?.exemplary ?? lead.sightings);
  const preferences: ((sighting: Sighting) => boolean)[] = [
    ({ finding }) => finding.known === undefined,
    (sighting) => typical.has(sighting),
    isOwnFinding,
    ({ finding }) => !lead.miss || RULE_OF_TOPIC[lead.miss.effect.topic].test(finding.rule),
    ({ result }) => result.level !== 'recovery',
    // A turn that is right in every other way shows a fault of the wire best.
    ({ result }) => !result.findings.some(({ rule }) => isAboutMeaning(rule)),
  ];
  return preferences
    .reduce(preferring, grave)
    .reduce((best, other) => (bulk(other) < bulk(best) ? other : best));
}

function bulk({ result, finding }: Sighting): number {
  const written = result.steps.reduce(
    (sum, { emission }) => sum + emission.text.length + JSON.stringify(emission.calls).length,
    0,
  );
  return (finding.message.length + written) * (result.steps.length || 1);
}

function harmOf({ lead, traits, sightings }: Cause): Bug['harm'] {
  if (sightings.every(({ result }) => result.level === 'recovery' && !result.live)) return 'malformed-only';
  const rule = lead.sightings[0]?.finding.rule ?? '';
  if (isAboutWayIn(rule)) return 'wrong-prompt';
  if (rule === 'stream/isolated') return 'wrong-call';
  const topic = (lead.miss ?? traits.find(({ miss }) => miss)?.miss)?.effect.topic;
  if (topic === 'calls' || topic === 'name' || topic === 'arguments') return 'wrong-call';
  if (topic === 'error' || isAboutRefusal(rule) || rule === 'expect/error') return 'no-answer';
  return topic || isAboutMeaning(lead.id) ? 'wrong-answer' : 'breaks-client';
}
