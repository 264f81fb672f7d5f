import { asText } from '../../../support/json.ts';
import { excerpt } from '../../../support/text.ts';
import { type ChatMessage, callableTools, messageText, toolName } from '../../../wire/chat-request.ts';
import { declarationOf, findTool } from '../../prompt/find-tool.ts';
import type { Loss, PromptFacts, PromptRule } from '../../prompt/prompt-rule.ts';
import { countOf, PromptText } from '../../prompt/prompt-text.ts';

export const promptTools: PromptRule = {
  id: 'prompt/tools',
  level: 'MUST',
  statement: 'Each tool that may be called reaches the model, with its name and description.',
  evidence:
    'A model knows of a tool only through its prompt. Tools that `tool_choice` rules out may be withheld, a name may gain a namespace, and a description may be added to.',
  breaks: 'The model does not call the tool, or calls it for the wrong things.',
  *check(facts: PromptFacts): Iterable<Loss> {
    const { sent, seen, received } = facts;
    for (const declaration of callableTools(sent).map(declarationOf)) {
      const { name } = declaration;
      const description = asText(declaration.description);
      const found = findTool(facts, name);
      const shown = (): Pick<Loss, 'sent' | 'seen'> => ({
        sent: JSON.stringify(declaration),
        seen: found
          ? JSON.stringify(found)
          : received?.tools?.length
            ? `tools: ${received.tools.map(toolName).join(', ')}`
            : seen.around(name),
      });
      const inPrompt = description.trim() ? seen.arrivalOf(description) : undefined;
      const isListed = inPrompt === 'whole' || (!received?.tools?.length && isMentioned(name, facts));
      if (!found && !isListed) {
        const message = `Expected the tool "${name}" to reach the model, but it did not.`;
        yield { what: name, message, ...shown(), inTemplate: 'error' };
        continue;
      }
      if (inPrompt === undefined || inPrompt === 'whole') continue;
      const arrival = found ? new PromptText(JSON.stringify(found)).arrivalOf(description) : inPrompt;
      if (arrival === 'whole') continue;
      yield {
        what: `${name} description ${arrival}`,
        message: `Expected the description of "${name}", ${excerpt(description)}, to reach the model, but it ${arrival === 'absent' ? 'was dropped or cut' : 'was changed'}.`,
        ...shown(),
        lost: JSON.stringify(description),
        inTemplate: arrival === 'absent' ? 'error' : undefined,
      };
    }
  },
};

/** A request that kept no tools may list them in words, but a name that the client's own messages hold shows nothing. */
function isMentioned(name: string, { seen, received, messages }: PromptFacts): boolean {
  if (!received) return seen.arrivalOf(name) !== 'absent';
  const timesIn = (some: ChatMessage[]): number => countOf(name, some.map(messageText).join('\n'));
  return timesIn(received.messages ?? []) > timesIn(messages);
}
