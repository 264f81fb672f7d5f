import type { APIS, Api, ApiName, Assembled } from '../wire/apis.ts';
import type { Exchange } from '../wire/exchange.ts';
import type { Reply } from '../wire/read-reply.ts';
import type { Asked } from '../wire/read-request.ts';
import type { Severity } from './finding.ts';
import { breaksClient, describeHarm, type Harm, harmedClients, harmOfFault } from './harm/harm.ts';
import type { JudgeContext, RuleFinding, RuleSummary } from './judgement.ts';

/** An exchange of any API, read once for all the rules. */
export interface Facts extends JudgeContext, Reply, Assembled {
  api: Api;
  exchange: Exchange;
  asked?: Asked;
  streamed: boolean;
  /** The reply is an error status or an error body, with no completion to judge. */
  refused: boolean;
  /** Generation failed or was cancelled, or an event is unreadable, so no proper ending is owed. */
  interrupted: boolean;
  /** The fields that do not fit the API's shapes, by the rule that reports them. */
  misfits: ReadonlyMap<string, Offence[]>;
}

/** With the events of one API, as its entry in the table reads them. */
export type FactsOf<Name extends ApiName> = Facts & ReturnType<(typeof APIS)[Name]['assemble']>;

/** One place where a rule is broken. Without a severity it has the rule's own. */
export interface Offence
  extends Pick<RuleFinding, 'message'>,
    Partial<Omit<RuleFinding, 'message' | 'rule' | 'breaks' | 'harms'>> {
  /**
   * It does the harm that was measured for the seeded fault `RULE:KIND`. Without a kind it does that of the
   * fault `RULE`, unless it has a severity of its own: then its harm is not known.
   */
  kind?: string;
  harm?: Harm;
}

export interface RuleDescription extends Omit<RuleSummary, 'breaks'> {
  /** What the rule rests on, and how its sub-cases are graded. */
  evidence: string;
  /** Where it is not the level's own: an error for MUST, a warning for SHOULD. */
  severity?: RuleFinding['severity'];
  /** Its harm depends on which event it hits, so a mild measured one excuses it for no client. */
  harmVaries?: boolean;
  /** What it cannot judge without, besides the body. */
  needs?: ('request' | 'headers' | 'generation')[];
  /** Rules for every API that this one takes the place of on its own, so that a fault has one id there. */
  replaces?: readonly Rule[];
}

/** Its subject is the exchange and the turn, which binds every API, or else the events of one API. */
export interface Rule<Subject = Facts> extends RuleDescription {
  /** Finds what the shapes of single fields do not show. */
  check(facts: Subject): Iterable<Offence>;
  /** Why it cannot judge all of this reply. */
  caveat?(facts: Subject): string | undefined;
}

/** The check of a rule that the shapes of single fields decide. */
export const SHAPES_ALONE = (): Offence[] => [];

export function severityOf({ level, severity }: RuleDescription): Severity {
  return severity ?? (level === 'MUST' ? 'error' : 'warning');
}

/** At most one finding for each severity: the first offence, and how many more there are. */
export function applyRule<Subject extends Facts>(rule: Rule<Subject>, facts: Subject): RuleFinding[] {
  const offences = joined([...rule.check(facts)], facts.misfits.get(rule.id));
  return offences.length === 0 ? [] : findingsOf(rule, offences, facts);
}

/** Where a check and a shape fault the same event, the check has the better words and the shape the exact harm. */
function joined(checked: Offence[], misfits: Offence[] | undefined): Offence[] {
  if (!misfits) return checked;
  const harmful = new Map(
    misfits.filter(({ severity }) => severity === 'error').map((misfit) => [misfit.event, misfit]),
  );
  const told = new Set<number | undefined>();
  const graded = checked.map((offence): Offence => {
    if (isDroppable(offence)) return offence;
    told.add(offence.event);
    const misfit = harmful.get(offence.event);
    return misfit ? { ...misfit, message: offence.message } : offence;
  });
  return graded.concat(misfits.filter(({ event }) => !told.has(event)));
}

function findingsOf(rule: RuleDescription, offences: Offence[], facts: Facts): RuleFinding[] {
  const harmOf = ({ harm, kind, severity }: Offence): Harm | undefined => {
    if (harm || (severity && !kind)) return harm;
    return harmOfFault(
      facts.exchange.api,
      facts.asked?.body.stream === true || facts.streamed,
      kind ? `${rule.id}:${kind}` : rule.id,
      facts.forClient,
    );
  };
  function severityGiven(offence: Offence, harm: Harm | undefined): Severity {
    const usual = offence.severity ?? severityOf(rule);
    if (!harm || !facts.forClient || rule.harmVaries) return usual;
    if (!breaksClient(harm[facts.forClient])) return 'warning';
    // Such a warning doubts the cause and not the harm: the model, or a request that this client may never send.
    return isDroppable(offence) || facts.refused ? usual : 'error';
  }
  const tallies = new Map<Severity, { offence: Offence; count: number; harm?: Harm }>();
  for (const offence of offences) {
    const harm = harmOf(offence);
    const severity = severityGiven(offence, harm);
    const tally = tallies.get(severity) ?? { offence, count: 0, harm: {} };
    // An offence that a replay or a baseline may drop must not take a firm one with it.
    if (isDroppable(tally.offence) && !isDroppable(offence)) tally.offence = offence;
    tally.count++;
    tally.harm = harm && tally.harm && { ...harm, ...tally.harm };
    tallies.set(severity, tally);
  }
  return [...tallies].map(
    ([
      severity,
      {
        offence: { kind: _kind, harm: _harm, ...offence },
        count,
        harm,
      },
    ]) => ({
      rule: rule.id,
      ...offence,
      severity,
      message: count > 1 ? `${offence.message} (${count - 1} more like it.)` : offence.message,
      ...(harm && { breaks: describeHarm(harm), harms: harmedClients(harm) }),
    }),
  );
}

function isDroppable({ aboutMeaning, timing }: Offence): boolean {
  return Boolean(aboutMeaning || timing);
}
