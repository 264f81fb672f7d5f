import type { Dialect } from '../corpus/dialect.ts';
import type { APIS, Api, ApiName, Assembled } from '../wire/apis.ts';
import type { Exchange } from '../wire/exchange.ts';
import type { Reply } from '../wire/read-reply.ts';
import type { Asked } from '../wire/read-request.ts';
import type { Severity } from './finding.ts';
import type { KnownGeneration, RuleFinding, RuleSummary } from './judgement.ts';

/** An exchange of any API, read once for all the rules. */
export interface Facts extends Reply, Assembled {
  api: Api;
  exchange: Exchange;
  dialects: readonly Dialect[];
  known?: KnownGeneration;
  asked?: Asked;
  streamed: boolean;
  /** The reply is an error status or an error body, with no completion to judge. */
  refused: boolean;
  /** Generation failed or was cancelled, or an event is unreadable, so no proper ending is owed. */
  interrupted: boolean;
}

/** With the events of one API, as its entry in the table reads them. */
export type FactsOf<Name extends ApiName> = Facts & ReturnType<(typeof APIS)[Name]['assemble']>;

/** One place where a rule is broken. Without a severity it has the rule's own. */
export type Offence = Pick<RuleFinding, 'message'> & Partial<Omit<RuleFinding, 'rule' | 'breaks'>>;

export interface RuleDescription extends RuleSummary {
  /** What the rule rests on, and how its sub-cases are graded. */
  evidence: string;
  /** Where it is not the level's own: an error for MUST, a warning for SHOULD. */
  severity?: RuleFinding['severity'];
  /** What it cannot judge without, besides the body. */
  needs?: ('request' | 'headers' | 'generation')[];
  /** Rules for every API that this one takes the place of on its own, so that a fault has one id there. */
  replaces?: readonly Rule[];
}

/** Its subject is the exchange and the turn, which binds every API, or else the events of one API. */
export interface Rule<Subject = Facts> extends RuleDescription {
  check(facts: Subject): Iterable<Offence>;
}

export function severityOf({ level, severity }: RuleDescription): Severity {
  return severity ?? (level === 'MUST' ? 'error' : 'warning');
}

/** At most one finding for each severity: the first offence, and how many more there are. */
export function applyRule<Subject>(rule: Rule<Subject>, facts: Subject): RuleFinding[] {
  const offences = [...rule.check(facts)];
  return offences.length === 0 ? [] : findingsOf(rule, offences);
}

function findingsOf(rule: RuleDescription, offences: Offence[]): RuleFinding[] {
  const tallies = new Map<Severity, { offence: Offence; count: number }>();
  for (const offence of offences) {
    const severity = offence.severity ?? severityOf(rule);
    const tally = tallies.get(severity) ?? { offence, count: 0 };
    // An offence that a replay or a baseline may drop must not take a firm one with it.
    if (isDroppable(tally.offence) && !isDroppable(offence)) tally.offence = offence;
    tally.count++;
    tallies.set(severity, tally);
  }
  return [...tallies].map(([severity, { offence, count }]) => ({
    rule: rule.id,
    ...offence,
    severity,
    message: count > 1 ? `${offence.message} (${count - 1} more like it.)` : offence.message,
    ...(rule.breaks && { breaks: rule.breaks }),
  }));
}

function isDroppable({ aboutMeaning, timing }: Offence): boolean {
  return Boolean(aboutMeaning || timing);
}
