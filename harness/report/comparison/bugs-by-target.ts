import { CLIENTS } from '../../judge/harm/harm.ts';
import { groupBy } from '../../support/group-by.ts';
import { HARM_TEXTS } from '../bug-view.ts';
import { type CaseSet, setLink } from '../html/packed-list.ts';
import { counted } from '../wording.ts';
import { type Column, type Comparison, failingBugs, parses, wasJudged } from './comparison.ts';
import type { Entry } from './digest.ts';

/** What `compare-bugs.hbs` shows: each run's bugs, which the page narrows to a family and a client. */
export function bugsByTarget({ columns }: Comparison): { view: object; sets: CaseSet[] } {
  const families = [
    ...new Set(
      columns.flatMap(({ run, entries }) => (run.live ? [] : entries.map(({ dialect }) => dialect))),
    ),
  ].sort();
  const sets: CaseSet[] = [];
  const targets = columns.map((column, place) => {
    const familyOf = new Map(column.entries.map(({ id, dialect }) => [id, dialect]));
    const bugs = failingBugs(column).map(({ id, title, harm, clients, cases }) => {
      const set = { key: `${place + 1} bug ${id}`, label: `${column.label}: ${title}`, ids: cases };
      const parts = groupBy(cases, (one) => familyOf.get(one) ?? '').map((ids) => {
        const family = familyOf.get(ids[0]);
        return { key: `${set.key} in ${family}`, label: `${set.label} (${family})`, ids };
      });
      sets.push(set, ...parts);
      return {
        title,
        harm: HARM_TEXTS[harm],
        key: set.key,
        link: setLink(set),
        count: counted(cases.length, 'case'),
        isMeasured: clients !== undefined,
        clients: clients?.join(' '),
      };
    });
    const scopes = ['', ...families].map((family) => ({
      family,
      ...scopeOf(
        column,
        column.entries.filter(({ dialect }) => family === '' || dialect === family),
      ),
    }));
    return {
      label: column.label,
      bugs,
      scopes,
      count: counted(bugs.length, 'bug'),
      tone: bugs.length > 0 ? 'fail' : 'pass',
    };
  });
  const clients = Object.entries(CLIENTS).map(([id, name]) => ({ id, name }));
  return { view: { targets, families, clients }, sets };
}

/** No bugs means little where little was asked, so the count comes with what it rests on. */
function scopeOf(column: Column, entries: readonly Entry[]): { judged?: string; isParsed: boolean } {
  const judged = entries.filter(wasJudged).length;
  return {
    judged: judged > 0 ? counted(judged, 'judged case') : undefined,
    isParsed: column.run.live !== undefined || parses(column, entries),
  };
}
