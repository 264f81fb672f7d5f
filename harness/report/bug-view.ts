import { type FoundBug, findBugs } from '../results/bugs/bugs.ts';
import { isAboutWayIn } from '../results/bugs/traits.ts';
import {
  type Bug,
  belongsTo,
  type CaseFinding,
  type Results,
  type VariantResult,
} from '../results/format.ts';
import { isAboutMeaning } from '../results/summary.ts';
import { type CauseKind, kindOf } from './causes.ts';
import { counted, placeOf } from './wording.ts';

/** What every report says of a bug. */
export interface BugView extends FoundBug {
  kind: CauseKind;
  /** Such as `12 cases`, and then such as `streamed only`. */
  count: string;
  asides: string[];
  harmText: string;
  place: string;
  /** The example's message, unless the title is that already. */
  message?: string;
  /** The example's rule, unless it is an expectation, which the message says better. */
  statement?: string;
  /** What the model wrote in the example. */
  wrote?: string;
  /** The event that breaks a rule of the wire. */
  offending?: string;
  variant?: VariantResult;
}

export const HARM_TEXTS: Record<Bug['harm'], string> = {
  'wrong-call': 'An agent runs the wrong call, or none',
  'no-answer': 'A request fails, or hides its failure',
  'wrong-prompt': 'The model does not see what was sent',
  'breaks-client': 'A client breaks on the reply',
  'wrong-answer': 'The text or the ending is wrong',
  'malformed-only': 'Only when the model writes malformed markup',
  none: 'No known client is harmed',
};

export const BLAME_TEXTS: Record<NonNullable<CaseFinding['blame']>, string> = {
  server: 'The fault is in the server.',
  template: 'The fault is in the chat template.',
};

function kindOfBug({ severity, known }: Bug): CauseKind {
  return severity === 'warning' ? 'warn' : known === undefined ? 'fail' : 'known';
}

/** The worst comes first. */
export function bugsOf(results: Results, kind: CauseKind): BugView[] {
  return findBugs(results)
    .filter((bug) => kindOfBug(bug) === kind)
    .map((bug) => viewOf(bug, results));
}

/** Such as `3 bugs (1 known), and 2 that only warn`. */
export function bugCount(bugs: readonly Bug[]): string {
  const count = (kind: CauseKind): number => bugs.filter((bug) => kindOfBug(bug) === kind).length;
  const [failing, known, warning] = [count('fail') + count('known'), count('known'), count('warn')];
  return [
    failing > 0
      ? `${counted(failing, 'bug')}${known > 0 ? ` (${known} known)` : ''}`
      : 'no bug that fails a case',
    ...(warning > 0 ? [`${warning} that only ${warning === 1 ? 'warns' : 'warn'}`] : []),
  ].join(', and ');
}

function viewOf(bug: FoundBug, { rules }: Results): BugView {
  const { result, finding } = bug.shown;
  const kind = kindOfBug(bug);
  const casesOf = (wanted: CauseKind): number =>
    new Set(bug.sightings.filter((one) => kindOf(one.finding) === wanted).map((one) => one.result)).size;
  const isPart = kind === 'fail' && casesOf(kind) < bug.cases.length;
  const variant = result.variants.find((one) => belongsTo(finding, one));
  const emission = result.steps[finding.step]?.emission;
  const isAboutReply = !isAboutWayIn(finding.rule);
  const isAboutWire = isAboutReply && !isAboutMeaning(finding.rule) && finding.event !== undefined;
  const calls = emission?.calls.map((call) => JSON.stringify(call)) ?? [];
  return {
    ...bug,
    kind,
    count: counted(bug.cases.length, 'case'),
    asides: [
      ...(isPart ? [`${casesOf(kind)} ${casesOf('known') > 0 ? 'new' : 'failing'}`] : []),
      ...(bug.mode ? [`${bug.mode} only`] : []),
    ],
    harmText: HARM_TEXTS[bug.harm],
    place: placeOf(finding, result.steps.length),
    message: finding.message.startsWith(bug.title) ? undefined : finding.message,
    statement: finding.rule.startsWith('expect/') ? undefined : rules[finding.rule]?.statement,
    wrote: (isAboutReply && [emission?.text ?? '', ...calls].filter(Boolean).join('\n')) || undefined,
    offending: isAboutWire ? variant?.evidence?.events[finding.event ?? 0]?.text : undefined,
    variant,
  };
}
