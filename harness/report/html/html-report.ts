import { findBugs } from '../../results/bugs/bugs.ts';
import type { Results } from '../../results/format.ts';
import { apisOf } from '../../results/several-apis.ts';
import { shortened } from '../../support/text.ts';
import { bugCount } from '../bug-view.ts';
import { unjudgedOf } from '../causes.ts';
import { liveOverview } from '../live/live-overview.ts';
import { renderTemplate } from '../render-template.ts';
import { apiDifferences, baselineNews, promptNote, runNotes } from '../run-notes.ts';
import { STANDINGS, type Standing, tally, tallyText } from '../standing.ts';
import { counted, derailedNote, duration, STATUS_WORDS, scoreText, spellOut } from '../wording.ts';
import { bugList } from './bug-list.ts';
import { listedCases } from './case-list.ts';
import { type CaseSet, packedList, setLink } from './packed-list.ts';
import { caseLink, pageAssets } from './page.ts';

/** One file that needs no network. Its policy lets nothing load, and nothing run but its own script. */
export function htmlReport(results: Results): string {
  const { bugSections, sets } = bugList(results);
  const unjudged = (['error', 'skip'] as const).flatMap((verdict) => unjudgedSets(results, verdict));
  const differences = apiDifferences(results).map(({ heading, message, ids }, place) => ({
    key: `apis ${place + 1}`,
    label: heading,
    message: shortened(message, LONGEST_MESSAGE),
    ids,
  }));
  const view = {
    run: results,
    ...overview(results),
    bugSections,
    unjudged: unjudged.map(setView),
    differences: differences.map(setView),
    ...packedList(listedCases(results), [...sets, ...unjudged, ...differences]),
    dialects: distinct(results.cases.map((result) => result.dialect)),
    rules: distinct(results.cases.flatMap((result) => result.findings.map((finding) => finding.rule))),
    ...pageAssets(['page', 'case', 'bugs', 'live']),
  };
  return spellOut(renderTemplate('page', view));
}

function distinct(names: string[]): string[] {
  return [...new Set(names)].sort();
}

const CLAIMS_SHOWN = 8;
const HASH_SHOWN = 16;
const IDS_SHOWN = 3;
const REASONS_SHOWN = 8;
const LONGEST_MESSAGE = 400;

/** The top of the page: the verdict and the run's facts. */
function overview(results: Results): object {
  const { status, summary, baseline, target } = results;
  const counts = tally(results);
  return {
    live: results.live && liveOverview(results.live),
    statusWord: STATUS_WORDS[status],
    bugCount: findBugs(results).length > 0 && bugCount(findBugs(results)),
    prompt: promptNote(results),
    tallyText: tallyText(results),
    standings: shares(counts),
    meaning: scoreText(summary.meaning),
    wire: scoreText(summary.wire),
    claims: target.claims.join(', ') || 'nothing',
    manyClaims: target.claims.length > CLAIMS_SHOWN,
    started: results.startedAt.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC'),
    shortHash: results.corpus.hash.slice(0, HASH_SHOWN),
    duration: duration(results.durationMs),
    stale: baselineNews(results).stale,
    noLongerJudged: baseline?.noLongerJudged.map(linked),
    notes: runNotes(results),
    apis: apisOf(results).join(' + '),
  };
}

function shares(counts: Record<Standing, number>): object[] {
  let end = 0;
  return STANDINGS.filter((name) => counts[name] > 0).map((name) => {
    end += counts[name];
    return { name, count: counts[name], start: end - counts[name] };
  });
}

function unjudgedSets(results: Results, verdict: 'error' | 'skip'): (CaseSet & { verdict: string })[] {
  const groups = unjudgedOf(results, verdict);
  const rest = groups.slice(REASONS_SHOWN).flatMap(({ ids }) => ids);
  const others = rest.length > 0 ? [{ reason: 'Other reasons, given with each case.', ids: rest }] : [];
  return [...groups.slice(0, REASONS_SHOWN), ...others].map(({ reason, ids }, place) => ({
    verdict,
    key: `${verdict} ${place + 1}`,
    label: shortened(reason, LONGEST_MESSAGE),
    ids,
  }));
}

function setView(set: CaseSet): object {
  return {
    ...set,
    count: counted(set.ids.length, 'case'),
    link: setLink(set),
    note: derailedNote(set.label),
    cases: set.ids.slice(0, IDS_SHOWN).map(linked),
    more: Math.max(set.ids.length - IDS_SHOWN, 0),
  };
}

function linked(id: string): { id: string; link: string } {
  return { id, link: caseLink(id) };
}
