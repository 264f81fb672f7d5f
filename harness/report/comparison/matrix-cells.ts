import type { Standing } from '../standing.ts';
import { counted } from '../wording.ts';
import { hasSay, isAboutPrompt, losesPrompt, meaningOf, outcomeOf, wasJudged } from './comparison.ts';
import type { Entry } from './digest.ts';
import { modelDid, scoreOf, serverKept } from './real-differences.ts';

/** `ids` are the cases that the text counts first, which its link opens. */
export interface Count {
  text: string;
  ids?: string[];
}

export interface Cell extends Count {
  /** Absent where a sign would claim too much. */
  standing?: Standing;
  asides?: Count[];
}

export const NOT_RUN: Cell = { text: 'not run' };
export const NOT_JUDGED: Cell = { standing: 'skip', text: 'not judged' };

export function rulesOf({
  failed = [],
  setAside = [],
  warned = [],
}: Pick<Entry, 'failed' | 'setAside' | 'warned'>): string[] {
  return [...failed, ...setAside, ...warned];
}

export function caseCell(entry: Entry): Cell {
  const standing = outcomeOf(entry);
  if (!entry.trials) return { standing, text: standing + (entry.setAside && standing !== 'fail' ? '*' : '') };
  const [server, model] = [scoreOf(entry.trials, serverKept), scoreOf(entry.trials, modelDid)];
  const text = server.judged > 0 ? `${server.passed}/${server.judged}` : standing;
  return {
    standing,
    text,
    asides: model.judged > 0 ? [{ text: `model ${model.passed}/${model.judged}` }] : [],
  };
}

export function topicCell(entries: Entry[]): Cell {
  const trials = entries.flatMap((entry) => entry.trials ?? []);
  const { passed, judged } = scoreOf(trials, serverKept);
  if (judged === 0) return NOT_JUDGED;
  const failing = entries.filter(({ failed }) => failed);
  return {
    standing: passed < judged ? 'fail' : 'pass',
    text: `${passed}/${judged} trials`,
    asides: [
      ...counts(failing, `${counted(failing.length, 'scenario')} failing`),
      ...(trials.length > judged ? [{ text: `${trials.length - judged} not judged` }] : []),
    ],
  };
}

/** It scores meaning alone, on the cases in `shared`. A target that does not parse the dialect gets no score. */
export function dialectCell(entries: Entry[], shared: ReadonlySet<string> | undefined): Cell {
  if (!entries.some(wasJudged)) return NOT_JUDGED;
  const missed = entries.filter((entry) => meaningOf(entry) === 'fail');
  const lossy = entries.filter(losesPrompt);
  const losses = counts(lossy, `${lossy.length} with a wrong prompt`);
  if (!shared)
    return {
      standing: 'relayed',
      text: 'not parsed',
      asides: [...counts(missed, `${missed.length} wrong`), ...losses],
    };
  const [within, beyond] = [true, false].map((isShared) =>
    missed.filter(({ id }) => shared.has(id) === isShared),
  ) as [Entry[], Entry[]];
  const asides = [...counts(beyond, `${beyond.length} wrong in other cases`), ...losses];
  if (shared.size === 0) return { standing: 'skip', text: 'no shared case', asides };
  // A tick beside failures would mislead.
  const standing = within.length > 0 ? 'fail' : asides.length > 0 ? 'warn' : 'pass';
  return { standing, text: `${within.length} of ${shared.size} wrong`, ids: idsOf(within), asides };
}

/** Results do not say which rules had something to judge. `telling` are the cases in which some run broke this one. */
export function ruleCell(telling: Entry[], rule: string): Cell {
  const judged = telling.filter((entry) => wasJudged(entry) && (!isAboutPrompt(rule) || hasSay(entry, rule)));
  const breaking = telling.filter((entry) => rulesOf(entry).includes(rule));
  if (breaking.length === 0) {
    const tried = judged.filter((entry) => hasSay(entry, rule));
    if (tried.length > 0) return { standing: 'pass', text: `0 of ${tried.length}` };
    return judged.length > 0 ? { standing: 'relayed', text: 'not parsed' } : NOT_JUDGED;
  }
  const trials = breaking.flatMap((entry) => entry.trials ?? []).filter((one) => rulesOf(one).includes(rule));
  return {
    standing: breaking.some((entry) => rulesOf({ ...entry, warned: [] }).includes(rule)) ? 'fail' : 'warn',
    text: `${breaking.length} of ${Math.max(judged.length, breaking.length)}`,
    ids: idsOf(breaking),
    asides: trials.length > 0 ? [{ text: counted(trials.length, 'trial') }] : [],
  };
}

function idsOf(entries: readonly Entry[]): string[] {
  return entries.map(({ id }) => id);
}

function counts(entries: readonly Entry[], text: string): Count[] {
  return entries.length > 0 ? [{ text, ids: idsOf(entries) }] : [];
}
