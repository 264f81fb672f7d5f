import type { ResponsesFacts } from '../evidence/responses.ts';
import type { Rule } from '../rule.ts';
import { responsesArgumentsConsistent } from './responses/arguments-consistent.ts';
import { responsesCallIdUnique } from './responses/call-id-unique.ts';
import { responsesContentPartOrder } from './responses/content-part-order.ts';
import { responsesCreatedFirst } from './responses/created-first.ts';
import { responsesCustomCall } from './responses/custom-call.ts';
import { responsesErrorThenFailed } from './responses/error-then-failed.ts';
import { responsesEventName } from './responses/event-name.ts';
import { responsesFinalOutput } from './responses/final-output.ts';
import { responsesFunctionCallFields } from './responses/function-call-fields.ts';
import { responsesIncomplete } from './responses/incomplete.ts';
import { responsesItemAddedFirst } from './responses/item-added-first.ts';
import { responsesItemDone } from './responses/item-done.ts';
import { responsesItemIdStable } from './responses/item-id-stable.ts';
import { responsesOutputIndex } from './responses/output-index.ts';
import { responsesRoundTrip } from './responses/round-trip.ts';
import { responsesSequenceNumber } from './responses/sequence-number.ts';
import { responsesShape } from './responses/shape.ts';
import { responsesTerminalEvent } from './responses/terminal-event.ts';
import { responsesToolChoice } from './responses/tool-choice.ts';
import { responsesUsage } from './responses/usage.ts';

/** The rules of the Responses API alone. */
export const RESPONSES_RULES: readonly Rule<ResponsesFacts>[] = [
  responsesEventName,
  responsesSequenceNumber,
  responsesCreatedFirst,
  responsesTerminalEvent,
  responsesItemAddedFirst,
  responsesOutputIndex,
  responsesItemIdStable,
  responsesContentPartOrder,
  responsesItemDone,
  responsesFinalOutput,
  responsesFunctionCallFields,
  responsesCallIdUnique,
  responsesArgumentsConsistent,
  responsesCustomCall,
  responsesIncomplete,
  responsesErrorThenFailed,
  responsesUsage,
  responsesShape,
  responsesToolChoice,
  responsesRoundTrip,
];
