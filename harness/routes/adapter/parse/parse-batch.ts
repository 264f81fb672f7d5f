import type { Case } from '../../../corpus/case.ts';
import type { Finding } from '../../../judge/finding.ts';
import type { Batch, ReplayTarget, RouteSettings, Weighable } from '../../route.ts';
import type { Adapter, Feature } from '../adapter.ts';
import { stageParse, withoutFinishReasons } from './stage-parse.ts';
import { parseVariants } from './why-unparsable.ts';

interface Parser {
  parse: NonNullable<Adapter['parse']>;
  featuresOf(testCase: Case): Feature[];
}

export function parseBatch(
  cases: readonly Case[],
  { parse, featuresOf }: Parser,
  target: Omit<ReplayTarget, 'stage' | 'close'>,
  settings: RouteSettings,
): Batch {
  const statesFinish = (testCase: Case): boolean => featuresOf(testCase).includes('finish_reason');
  return {
    cases: cases.map((testCase) => (statesFinish(testCase) ? testCase : withoutFinishReasons(testCase))),
    dialects: [...new Set(cases.map(({ dialect }) => dialect))],
    variantsOf: (testCase) => parseVariants(testCase, featuresOf(testCase)),
    weigh: (testCase, rulings) =>
      weighParse(
        testCase,
        rulings,
        featuresOf(testCase),
        settings.dialects.get(testCase.dialect)?.tokens ?? [],
      ),
    open: async () => ({
      ...target,
      stage: async (attempt) => stageParse(parse, featuresOf(attempt.testCase), attempt, settings),
      async close() {},
    }),
  };
}

/** Leaves of a case's findings what a parser library owes. */
function weighParse<Ruling extends Weighable>(
  testCase: Case,
  rulings: readonly Ruling[],
  features: readonly Feature[],
  tokens: readonly string[],
): Ruling[] {
  const isUnnatural = ({ staged }: Ruling): boolean =>
    !testCase.steps[0].emission.snapshots && cutsToken(staged.pieces, tokens);
  // The others are compared with this one.
  const yardstick = rulings.find(({ matched, expected }) => matched !== undefined || expected !== undefined);
  const isYardstickUnnatural = yardstick !== undefined && isUnnatural(yardstick);

  return rulings.map((ruling) => {
    const owed = ruling.findings.filter(
      ({ rule }) => rule !== 'expect/finish-reason' || features.includes('finish_reason'),
    );
    const isExcused = owed.length > 0 && isUnnatural(ruling);
    const findings = owed.map((finding) =>
      isExcused || (isYardstickUnnatural && finding.rule === 'stream/matches-non-stream')
        ? asWarning(finding)
        : finding,
    );
    return { ...ruling, findings };
  });
}

function asWarning(finding: Finding): Finding {
  const breaks = 'Only a parser behind a proxy: a marker was cut that an engine writes as one token.';
  return { ...finding, severity: 'warning', breaks };
}

/** Whether a boundary between two pieces falls inside one of `tokens`. */
function cutsToken(pieces: readonly string[], tokens: readonly string[]): boolean {
  const text = pieces.join('');
  const cuts = new Set<number>();
  let offset = 0;
  for (const piece of pieces) {
    offset += piece.length;
    cuts.add(offset);
  }
  for (const token of tokens) {
    for (let at = text.indexOf(token); at >= 0; at = text.indexOf(token, at + token.length)) {
      for (let inside = 1; inside < token.length; inside++) if (cuts.has(at + inside)) return true;
    }
  }
  return false;
}
