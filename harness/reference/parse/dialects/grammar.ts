import type { Framing } from '../framings/framing.ts';
import type { MessageStyle } from '../framings/message-styles.ts';
import type { Spellings } from '../text/cursor.ts';

interface MarkerPair {
  open: string;
  close: string;
}

/** How the reference reads one dialect. */
export interface Grammar {
  /** Tried in order wherever one of their openers stands, and before the common framings. */
  framings: readonly Framing[];
  /** For markers that this family is known to misspell. */
  spellings?: Spellings;
  reasoning?: MarkerPair;
  /** The reasoning markers are never ordinary text, so they count in the middle of an answer too. */
  reasoningReopens?: boolean;
  /** The special token that starts `reasoning.open`. Models also leave it, or the closer, where it means nothing. */
  channelToken?: string;
  /** Special tokens that open the answer, and so end reasoning that the model did not close. */
  endsReasoning?: readonly string[];
  /** Special tokens that close the answer, and with it any code or quote that was left open. */
  endsAnswer?: readonly string[];
  endTokens: readonly string[];
  /** Ordinary text that may wrap the whole answer. */
  answer?: MarkerPair;
  /** Other special tokens that mean nothing to a client, unless they are quoted. */
  silent?: readonly string[];
  /** A block with a raw body calls a freeform tool. Elsewhere it can only be an echo. */
  rawBodies?: boolean;
  /**
   * A new id for the conversation's call of this `number`, where the template shows ids to the model or checks
   * their form. `random` is an id in the usual form.
   */
  callId?(name: string, number: number, random: string): string;
  /** For a dialect whose turns are a row of messages, and not prose with markup in it. */
  messages?: MessageStyle;
}
