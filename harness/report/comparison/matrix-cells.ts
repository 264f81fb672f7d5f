import type { Trial } from '../../results/format.ts';
import { isAboutMeaning } from '../../results/summary.ts';
import type { Standing } from '../standing.ts';
import { counted } from '../wording.ts';
import { meaningOf, outcomeOf, wasJudged } from './comparison.ts';
import type { Entry } from './digest.ts';
import { modelDid, scoreOf, serverKept } from './real-differences.ts';

export interface Cell {
  /** Absent where a sign would claim too much. */
  standing?: Standing;
  text: string;
  asides?: string[];
  /** The case that best shows what the cell says. */
  example?: string;
}

export const NOT_RUN: Cell = { text: 'not run' };
export const NOT_JUDGED: Cell = { text: 'not judged' };

export function rulesOf({ failed = [], warned = [] }: Entry | Trial): string[] {
  return [...failed, ...warned];
}

export function caseCell(entry: Entry): Cell {
  const outcome = outcomeOf(entry);
  const standing = outcome === 'pass' ? entry.verdict : outcome;
  if (!entry.trials) return { standing, text: standing };
  const [server, model] = [scoreOf(entry.trials, serverKept), scoreOf(entry.trials, modelDid)];
  const text = server.judged > 0 ? `${server.passed}/${server.judged}` : standing;
  return { standing, text, asides: model.judged > 0 ? [`model ${model.passed}/${model.judged}`] : [] };
}

export function topicCell(entries: Entry[]): Cell {
  const trials = entries.flatMap((entry) => entry.trials ?? []);
  const { passed, judged } = scoreOf(trials, serverKept);
  const example = (entries.find(({ failed }) => failed) ?? entries[0])?.id;
  if (judged === 0) return { ...NOT_JUDGED, example };
  const asides = countsOf({ 'not judged': trials.length - judged });
  return { standing: passed < judged ? 'fail' : 'pass', text: `${passed}/${judged}`, asides, example };
}

/** It scores meaning, since one fault of the wire would fail every dialect alike. */
export function dialectCell(entries: Entry[]): Cell {
  const having = (meaning: Standing): Entry[] => entries.filter((entry) => meaningOf(entry) === meaning);
  const [met, missed, relayed] = [having('pass').length, having('fail'), having('relayed').length];
  const miswired = entries.filter(({ failed }) => failed?.some((rule) => !isAboutMeaning(rule)));
  const judged = met + missed.length;
  const example = (missed[0] ?? miswired[0] ?? entries.find(wasJudged) ?? entries[0])?.id;
  if (judged + relayed === 0) return { ...NOT_JUDGED, example };
  const rest = { 'failing on the wire': miswired.length, 'not judged': entries.length - judged - relayed };
  if (judged === 0)
    return { standing: 'relayed', text: `${relayed} relayed`, asides: countsOf(rest), example };
  const standing = missed.length > 0 ? 'fail' : miswired.length > 0 ? 'warn' : 'pass';
  return { standing, text: `${met}/${judged}`, asides: countsOf({ relayed, ...rest }), example };
}

// Results do not say which rules had something to judge, so no finding is not shown as a pass.
export function ruleCell(entries: Entry[], rule: string): Cell {
  const breaking = entries.filter((entry) => rulesOf(entry).includes(rule));
  const failing = breaking.filter(({ failed }) => failed?.includes(rule));
  const [example] = [...failing, ...breaking];
  if (!example) return entries.some(wasJudged) ? { text: 'none' } : NOT_JUDGED;
  const trials = breaking
    .flatMap((entry) => entry.trials ?? [])
    .filter((trial) => rulesOf(trial).includes(rule));
  const text = example.trials ? counted(trials.length, 'trial') : counted(breaking.length, 'case');
  return { standing: failing.length > 0 ? 'fail' : 'warn', text, example: example.id };
}

function countsOf(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []));
}
