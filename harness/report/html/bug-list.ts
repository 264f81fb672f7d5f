import { expectedFor } from '../../results/bugs/traits.ts';
import { belongsTo, type Results } from '../../results/format.ts';
import { ACROSS_VARIANTS, isAboutMeaning } from '../../results/summary.ts';
import { shortened } from '../../support/text.ts';
import { reportOfBug } from '../bug-report.ts';
import { type BugView, bugsOf } from '../bug-view.ts';
import type { CauseKind } from '../causes.ts';
import { counted, derailedNote, variantName } from '../wording.ts';
import { comparisonRows } from './comparison-rows.ts';
import { emissionView } from './emission-view.ts';
import { lossView } from './loss-view.ts';
import { type CaseSet, setLink } from './packed-list.ts';
import { caseLink } from './page.ts';
import { plainSpans } from './spans.ts';

const MOST_IN_FULL = 100;
const LONGEST_MESSAGE = 600;
const LONGEST_EVENT = 1200;

/** What `bugs.hbs` shows, and the cases that its links open. */
export function bugList(results: Results): { bugSections: object[]; sets: CaseSet[] } {
  const headings: Record<CauseKind, string> = {
    fail: results.baseline ? 'New bugs' : 'Bugs',
    known: 'Known bugs',
    warn: 'Only warnings',
  };
  const sections = (['fail', 'known', 'warn'] as const)
    .map((kind) => ({ kind, bugs: bugsOf(results, kind) }))
    .filter(({ bugs }) => bugs.length > 0);
  return {
    sets: sections.flatMap(({ bugs }) => bugs.map(setOf)),
    bugSections: sections.map(({ kind, bugs }, section) => ({
      heading: headings[kind],
      count: counted(bugs.length, 'bug'),
      // Lesser bugs are folded away while there are failures to read.
      open: section === 0,
      bugs: bugs.map((bug, place) => ({
        ...bug,
        number: place + 1,
        open: kind === 'fail' && place === 0,
        link: setLink(setOf(bug)),
        message: bug.message && shortened(bug.message, LONGEST_MESSAGE),
        caseLink: caseLink(bug.example.case),
        ...(place < MOST_IN_FULL && exampleView(bug, results)),
      })),
    })),
  };
}

function setOf({ id, title, cases }: BugView): CaseSet {
  return { key: `bug ${id}`, label: title, ids: cases };
}

function exampleView(bug: BugView, results: Results): object {
  const { shown, sightings, variant, wrote, offending } = bug;
  const { result, finding } = shown;
  const emission = result.steps[finding.step]?.emission;
  const markers = Object.hasOwn(results.markers, result.dialect)
    ? results.markers[result.dialect]
    : undefined;
  const own = sightings.filter((one) => one.result === result && belongsTo(one.finding, finding));
  const missed = own.map((one) => one.finding.rule).filter(isAboutMeaning);
  const isAcross = missed.length === 1 && finding.rule === ACROSS_VARIANTS;
  const expected = isAcross ? expectedFor(result, finding) : variant?.expected;
  const rows =
    missed.length > 0 && expected && variant?.actual
      ? comparisonRows(expected, variant.actual, isAcross ? EVERY_FIELD : missed)
      : [];
  // A table whose sides agree would only hide what the message says.
  const comparison = rows.some(({ differs }) => differs) && {
    rows,
    hasExpected: true,
    hasActual: true,
    caption: isAcross && result.variants[0] && `as ${variantName(result.variants[0])}`,
  };
  const report = reportOfBug(bug, results);
  return {
    emission: wrote && emission && emissionView(emission, markers ?? []),
    comparison,
    event: !comparison && offending && plainSpans(offending, LONGEST_EVENT),
    loss: lossView(finding),
    note: derailedNote(report),
    report,
  };
}

const EVERY_FIELD = ['content', 'reasoning', 'tool-calls'].map((field) => `expect/${field}`);
