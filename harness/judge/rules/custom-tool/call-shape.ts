import { asObject, isObject } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { allCalls, type ChatFacts } from '../../evidence/chat.ts';
import { shown } from '../../evidence/wording.ts';
import type { Facts, Offence, Rule } from '../../rule.ts';

export const customToolCallShape: Rule = {
  id: 'custom-tool/call-shape',
  level: 'MUST',
  statement:
    'A custom tool is called with `type: "custom"`, `custom.name` and a raw string in `custom.input`.',
  evidence:
    'The schema of a custom call. A server without custom tools may answer with a 4xx. The input is not checked against a grammar.',
  *check({ turns, asked }: Facts): Iterable<Offence> {
    for (const { kind, name, event } of turns.flatMap((turn) => turn.calls)) {
      if (kind !== 'function' || asked?.tools.get(name)?.kind !== 'custom') continue;
      const message = `${excerpt(name, 40)} is a custom tool, but it is called as a function.`;
      yield { message, event, aboutMeaning: true };
    }
  },
};

export const customToolCallShapeInChunks: Rule<ChatFacts> = {
  ...customToolCallShape,
  replaces: [customToolCallShape],
  *check(facts: ChatFacts): Iterable<Offence> {
    yield* customToolCallShape.check(facts);
    for (const { kind, name, event, fragments } of allCalls(facts)) {
      if (kind !== 'custom') continue;
      const { custom } = fragments[0].entry;
      const { input } = asObject(custom);
      if (!isObject(custom)) {
        yield { message: `A custom call needs a custom object, but it is ${shown(custom)}.`, event };
      } else if (!name) {
        yield {
          message: `custom.name should be a non-empty string, but it is ${shown(custom.name)}.`,
          event,
        };
      } else if (!facts.streamed && typeof input !== 'string') {
        yield { message: `custom.input should be a string, but it is ${shown(input)}.`, event };
      }
    }
  },
};
