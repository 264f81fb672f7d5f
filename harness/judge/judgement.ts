import type { Dialect } from '../corpus/dialect.ts';
import type { Turn } from '../wire/turn.ts';
import type { Finding } from './finding.ts';
import type { ClientName } from './harm/harm.ts';

/** What the model really did. A replay knows this; a saved transcript does not. */
export interface KnownGeneration {
  /** Its reasoning and text as written, markup included, after any stop sequence or token limit. */
  text: string;
  /** The arguments or input of each call that the backend itself returned. */
  callTexts?: readonly string[];
  end: 'stop' | 'length' | 'error' | 'cancel';
  /** The backend sent the fragments of its calls in turns, so a target that relays them is not the cause. */
  interleavesCalls?: boolean;
  /** The target itself ended the generation at a stop sequence. */
  sawStopSequence?: boolean;
  /** Set only where the target counts tokens itself, so that its usage must agree. */
  completionTokens?: number;
}

export interface JudgeContext {
  /** The dialects whose markers count as leaked markup. */
  dialects: readonly Dialect[];
  known?: KnownGeneration;
  /** Where harm has been measured, only that to this client makes an error. */
  forClient?: ClientName;
}

/** One block of a stream, comments included, or the whole of a buffered body. */
export interface ShownEvent {
  text: string;
  /** Its first line in the body, from 1. */
  line: number;
  ms?: number;
}

export interface RuleFinding extends Finding {
  /**
   * It follows from the turn's text, calls and finish reason alone, whatever their form on the wire.
   * A replay drops it when the case accepts that very turn.
   */
  aboutMeaning?: boolean;
}

export interface Judgement {
  /** The first choice. */
  turn: Turn;
  otherChoices?: Turn[];
  events: ShownEvent[];
  findings: RuleFinding[];
  /** Why a part of a saved reply could not be judged. */
  caveats?: string[];
}

/** What the docs and reports say about a rule. */
export interface RuleSummary {
  id: string;
  level: 'MUST' | 'SHOULD';
  statement: string;
  /** What a missed expectation does to a client. The finding of a rule has its measured harm instead. */
  breaks?: string;
}
