import { isJudged } from '../judge/verdict.ts';
import type { CaseFinding, CaseResult, Results, Score, Summary } from './results.ts';

export function summarise(cases: readonly CaseResult[]): Summary {
  const count = (test: (result: CaseResult) => boolean): number => cases.filter(test).length;
  const judged = cases.filter(({ verdict }) => isJudged(verdict));
  const parsed = judged.filter((result) => !result.relayed || failures(result).some(isAboutMeaning));
  return {
    pass: count(({ verdict }) => verdict === 'pass'),
    warn: count(({ verdict }) => verdict === 'warn'),
    fail: count(({ verdict }) => verdict === 'fail'),
    skip: count(({ verdict }) => verdict === 'skip'),
    error: count(({ verdict }) => verdict === 'error'),
    relayed: count(({ verdict, relayed }) => relayed && (verdict === 'pass' || verdict === 'warn')),
    known: count(
      (result) => result.verdict === 'fail' && failures(result).every(({ known }) => known !== undefined),
    ),
    meaning: score(parsed, isAboutMeaning),
    wire: score(judged, (finding) => !isAboutMeaning(finding)),
  };
}

export function statusOf({ summary, baseline, problems, cases }: Omit<Results, 'status'>): Results['status'] {
  const baselineIsOutdated =
    baseline !== undefined && baseline.stale.length + baseline.noLongerJudged.length > 0;
  if (summary.fail > summary.known || baselineIsOutdated) return 'failed';
  // A known failure in one variant must not hide that another could not be judged.
  const hasError =
    summary.error > 0 || cases.some(({ variants }) => variants.some(({ verdict }) => verdict === 'error'));
  const judgedNothing = summary.pass + summary.warn + summary.fail === 0;
  return hasError || judgedNothing || problems.length > 0 ? 'inconclusive' : 'passed';
}

function failures({ findings }: CaseResult): CaseFinding[] {
  return findings.filter(({ severity }) => severity === 'error');
}

function isAboutMeaning({ rule }: CaseFinding): boolean {
  return rule.startsWith('expect/') || rule === 'stream/matches-non-stream';
}

function score(cases: readonly CaseResult[], counts: (finding: CaseFinding) => boolean): Score {
  return { passed: cases.filter((result) => !failures(result).some(counts)).length, judged: cases.length };
}
