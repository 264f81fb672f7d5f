import { isCut, type MessagesFacts } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';
import { finishToolCalls } from '../finish/tool-calls.ts';

export const messagesStopToolUse: Rule<MessagesFacts> = {
  id: 'messages/stop-tool-use',
  level: 'MUST',
  statement: 'A turn with a call does not end with `end_turn`.',
  evidence:
    "The SDK's types. Anthropic ends a forced call with `tool_use` too. Claude Code is reported never to run a call after `end_turn`.",
  replaces: [finishToolCalls],
  *check(facts: MessagesFacts): Iterable<Offence> {
    const { message, turns, asked } = facts;
    if (message.ending?.reason !== 'end_turn' || !turns[0]?.calls.length || isCut(facts)) return;
    yield {
      message: 'A turn with calls should end with "tool_use", but it ends with "end_turn".',
      event: message.ending.event,
      // A case lets a forced call end plainly, as Chat Completions does.
      aboutMeaning: !asked?.choice.forcesCall,
    };
  },
};
