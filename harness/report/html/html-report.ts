import type { Results } from '../../results/format.ts';
import { apisOf } from '../../results/several-apis.ts';
import { type CauseKind, causesOf, unjudgedOf } from '../causes.ts';
import { liveOverview } from '../live/live-overview.ts';
import { renderTemplate } from '../render-template.ts';
import { apiDifferences, runNotes } from '../run-notes.ts';
import { STANDINGS, type Standing, tally, tallyText } from '../standing.ts';
import { counted, duration, entryText, STATUS_WORDS, scoreText, shortened, spellOut } from '../wording.ts';
import { caseList } from './case-list.ts';
import { caseLink, filterLink, pageAssets } from './page.ts';

/** One file that needs no network. Its policy lets nothing load, and nothing run but its own script. */
export function htmlReport(results: Results): string {
  const view = {
    run: results,
    ...overview(results),
    ...caseList(results),
    dialects: distinct(results.cases.map((result) => result.dialect)),
    rules: distinct(results.cases.flatMap((result) => result.findings.map((finding) => finding.rule))),
    ...pageAssets(['page', 'case', 'live'], 'dist/report/html/page-script.js'),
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

/** The top of the page: the verdict, the run's facts and the causes. */
function overview(results: Results): object {
  const { status, summary, baseline, target } = results;
  const counts = tally(results);
  const causeSections = [
    ...causeSection(results, 'fail', baseline ? 'New failures' : 'Failures'),
    ...causeSection(results, 'warn', 'Warnings'),
    ...causeSection(results, 'known', 'Known failures'),
  ];
  return {
    live: results.live && liveOverview(results.live),
    statusWord: STATUS_WORDS[status],
    tallyText: tallyText(results),
    standings: shares(counts),
    meaning: scoreText(summary.meaning),
    wire: scoreText(summary.wire),
    claims: target.claims.join(', ') || 'nothing',
    manyClaims: target.claims.length > CLAIMS_SHOWN,
    started: results.startedAt.replace(/T(\d\d:\d\d).*Z$/, ' $1 UTC'),
    shortHash: results.corpus.hash.slice(0, HASH_SHOWN),
    duration: duration(results.durationMs),
    stale: baseline?.stale.map((entry) => ({ text: entryText(entry), reason: entry.reason })),
    noLongerJudged: baseline?.noLongerJudged.map(linked),
    notes: runNotes(results),
    apis: apisOf(results).join(' + '),
    differences: apiDifferences(results).map(({ heading, message, ids }) => ({
      heading,
      message: shortened(message, LONGEST_MESSAGE),
      cases: ids.map(linked),
    })),
    causeSections,
    unjudged: (['error', 'skip'] as const).flatMap((verdict) => unjudgedRows(results, verdict)),
  };
}

function shares(counts: Record<Standing, number>): object[] {
  let end = 0;
  return STANDINGS.filter((name) => counts[name] > 0).map((name) => {
    end += counts[name];
    return { name, count: counts[name], start: end - counts[name] };
  });
}

function causeSection(results: Results, kind: CauseKind, heading: string): object[] {
  const causes = causesOf(results, kind).map((cause) => ({
    ...cause,
    count: counted(cause.ids.length, 'case'),
    link: filterLink({ rule: cause.rule }),
    example: { ...linked(cause.example.id), message: shortened(cause.example.message, LONGEST_MESSAGE) },
  }));
  if (causes.length === 0) return [];
  // Lesser causes are folded away while there are failures to read.
  const open = kind === 'fail' || results.summary.fail === results.summary.known;
  return [{ kind, heading, causes, open, count: counted(causes.length, 'rule') }];
}

function unjudgedRows(results: Results, verdict: 'error' | 'skip'): object[] {
  const groups = unjudgedOf(results, verdict);
  const rest = groups.slice(REASONS_SHOWN).flatMap(({ ids }) => ids);
  const others = rest.length > 0 ? [{ reason: 'Other reasons, given with each case.', ids: rest }] : [];
  return [...groups.slice(0, REASONS_SHOWN), ...others].map(({ reason, ids }) => ({
    verdict,
    count: counted(ids.length, 'case'),
    link: filterLink({ verdict }),
    reason: shortened(reason, LONGEST_MESSAGE),
    cases: ids.slice(0, IDS_SHOWN).map(linked),
    more: Math.max(ids.length - IDS_SHOWN, 0),
  }));
}

function linked(id: string): { id: string; link: string } {
  return { id, link: caseLink(id) };
}
