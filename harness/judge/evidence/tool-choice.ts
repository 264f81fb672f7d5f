import { excerpt } from '../../support/text.ts';
import type { AskedChoice } from '../../wire/read-request.ts';
import type { Facts, Offence } from '../rule.ts';
import { isCutShort } from './cut-short.ts';
import { requestDefect } from './request-defect.ts';
import { theCall } from './wording.ts';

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
