import { isObject, parseJson } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { type MessagesFacts, settledBlocks, streamedInput } from '../../evidence/messages.ts';
import type { Offence, Rule } from '../../rule.ts';
import { finishLength } from '../finish/length.ts';
import { toolCallArgumentsEmptyObject } from '../tool-call/arguments-empty-object.ts';
import { toolCallArgumentsJsonObject } from '../tool-call/arguments-json-object.ts';

export const messagesToolInputJson: Rule<MessagesFacts> = {
  id: 'messages/tool-input-json',
  level: 'MUST',
  statement:
    'The deltas of a finished call join to one JSON object, or to nothing. A buffered `input` is an object.',
  evidence:
    "Anthropic's streaming guide. A call that was cut short is exempt. The model may be the cause, so a live run does not hold it against the server.",
  replaces: [toolCallArgumentsEmptyObject, toolCallArgumentsJsonObject],
  *check(facts: MessagesFacts): Iterable<Offence> {
    // A cut that the server hides has a rule of its own.
    if ([...finishLength.check(facts)].length > 0) return;
    for (const block of settledBlocks(facts, 'tool_use')) {
      const input = streamedInput(block);
      if (input === '' || isObject(parseJson(input))) continue;
      const message = `The input of a call should be one JSON object, but it is ${excerpt(input)}.`;
      yield { message, event: block.deltas.at(-1)?.event, aboutMeaning: true };
    }
  },
};
