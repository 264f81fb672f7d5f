import { isAbsent } from '../../support/json.ts';
import { excerpt } from '../../support/text.ts';
import type { Asked } from '../../wire/read-request.ts';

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
