import type { Dialect } from '../corpus/dialect.ts';
import { APIS, type Api, type ApiName, type Assembled } from '../wire/apis.ts';
import type { Exchange } from '../wire/exchange.ts';
import type { Reply } from '../wire/read-reply.ts';
import type { Asked } from '../wire/read-request.ts';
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
