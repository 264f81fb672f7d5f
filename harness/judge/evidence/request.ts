import { isAbsent } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import type { Asked, AskedChoice } from '../../wire/read-request.ts';
import type { Facts, Offence } from '../rule.ts';
import { isCutShort } from './cut-short.ts';
import { theCall } from './wording.ts';

/** Why no server could honour the request. It knows only defects that are beyond doubt. */
export function requestDefect({ body, tools, choice, hasOtherTools }: Asked): string | undefined {
  const { messages } = body;
  if (messages !== undefined && !(Array.isArray(messages) && messages.length > 0)) {
    return 'messages is not a list of at least one message';
  }
  if (hasOtherTools) return undefined;
  if (!isAbsent(body.tools) && !Array.isArray(body.tools)) return 'tools is not a list';
  const [name] = choice.names;
  if (choice.form === 'named' && name !== undefined && !tools.has(name)) {
    return `tool_choice names ${excerpt(name, 40)}, which is not among the tools`;
  }
  if (choice.form === 'required' && !offersTools(body.tools))
    return 'tool_choice is "required" with no tools';
  return undefined;
}

export function offersTools(tools: unknown): boolean {
  return Array.isArray(tools) && tools.length > 0;
}

const DECLINES =
  /\b(not|n't) (yet |currently )?(support|implement)|n't support|unsupported|unimplemented|requires --/i;
// Validation errors often go on to quote the request, which names every feature in it.
const ECHO = /["']?\b(?:input|input_value|messages|body)["']?\s?[:=]\s?[[{]/;
const MAX_COMPLAINT = 300;

/**
 * Accuses a server of failing on a feature of a valid request, but only when its own message names that feature.
 * `mayDecline`: any 4xx is a fair way to turn the feature down. Otherwise it must say "unsupported" or the like.
 */
export function* blamedFeature(
  { exchange: { status = 0 }, failure, asked, known }: Facts,
  { feature, words, mayDecline }: { feature: string; words: RegExp; mayDecline: boolean },
): Iterable<Offence> {
  if (!failure || !asked || known?.end === 'error' || requestDefect(asked)) return;
  if (!words.test(failure.message.slice(0, MAX_COMPLAINT).split(ECHO)[0] ?? '')) return;
  const rejected = (status === 400 || status === 422) && !mayDecline && !DECLINES.test(failure.message);
  if (status !== 500 && !rejected) return;
  const message = `The server should accept ${feature}, but answered ${status}: ${excerpt(failure.message, 160)}.`;
  yield { message, event: failure.event };
}

/** Holds the turns to the request's `tool_choice`, if it has this form and can be obeyed at all. */
export function* toolChoiceOffences(facts: Facts, form: AskedChoice['form']): Iterable<Offence> {
  const { asked, turns } = facts;
  if (asked?.choice.form !== form || requestDefect(asked)) return;
  const { names, forcesCall } = asked.choice;
  const allowed = [...names].slice(0, 5).map((name) => excerpt(name, 40));
  const limit =
    allowed.length > 0 ? `only ${allowed.join(', ')}${names.size > 5 ? ' and more' : ''}` : 'no calls';
  for (const turn of turns) {
    if (
      forcesCall &&
      turn.calls.length === 0 &&
      !turn.refusal &&
      !facts.ranOwnTool &&
      !isCutShort(facts, turn)
    ) {
      const message = 'tool_choice demands a call, but the turn ended without one.';
      yield { message, event: turn.finishEvent, aboutMeaning: true };
    }
    if (form === 'required') continue;
    for (const call of turn.calls) {
      if (form !== 'none' && (!call.name || names.has(call.name))) continue;
      const cutName = call === turn.calls.at(-1) && [...names].some((name) => name.startsWith(call.name));
      if (cutName && isCutShort(facts, turn)) continue;
      const message = `tool_choice allows ${limit}, but the turn has ${theCall(call)}.`;
      yield { message, event: call.event, aboutMeaning: true };
    }
  }
}
