import type { Dialect } from '../corpus/dialect.ts';
import type { ChatReply } from '../wire/chat/assemble-chat.ts';
import type { Exchange } from '../wire/exchange.ts';
import type { Failure } from '../wire/failure.ts';
import type { Reply } from '../wire/read-reply.ts';
import type { Asked } from '../wire/read-request.ts';
import type { ResponsesReply } from '../wire/responses/assemble-response.ts';
import type { Turn } from '../wire/turn.ts';
import type { KnownGeneration, RuleFinding, RuleSummary } from './judgement.ts';

/** An exchange of either API, read once for all the rules. */
export interface Facts extends Reply {
  exchange: Exchange;
  dialects: readonly Dialect[];
  known?: KnownGeneration;
  asked?: Asked;
  streamed: boolean;
  /** One for each choice. */
  turns: Turn[];
  failure?: Failure;
  /** The reply is an error status or an error body, with no completion to judge. */
  refused: boolean;
  /** Generation failed or was cancelled, or an event is unreadable, so no proper ending is owed. */
  interrupted: boolean;
}

export type ChatFacts = Facts & ChatReply;
export type ResponsesFacts = Facts & { response: ResponsesReply };

/** One place where a rule is broken. Without a severity it has the rule's own. */
export type Offence = Pick<RuleFinding, 'message'> & Partial<Omit<RuleFinding, 'rule' | 'breaks'>>;

export interface RuleDescription extends RuleSummary {
  /** What the rule rests on, and how its sub-cases are graded. */
  evidence: string;
  /** Where it is not the level's own: an error for MUST, a warning for SHOULD. */
  severity?: RuleFinding['severity'];
  /** What it cannot judge without, besides the body. */
  needs?: ('request' | 'headers' | 'generation')[];
}

export interface Rule<Subject = Facts> extends RuleDescription {
  check(facts: Subject): Iterable<Offence>;
}
