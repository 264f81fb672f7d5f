import type { Case } from '../../../corpus/case.ts';
import { toolName } from '../../../wire/chat-request.ts';
import type { Turn } from '../../../wire/turn.ts';

/**
 * The name of a call that the parser read from the text, and that the case wants left there only because no
 * such tool was declared. A mangled name of a declared tool is not one.
 */
export function undeclaredCall({ request, steps }: Case, turn: Turn): string | undefined {
  const declared = (request.tools ?? []).map(toolName);
  const [{ content }] = steps[0].expect;
  const words = new Set(content.match(/[\w-]+/g));
  return turn.calls
    .map(({ name }) => name)
    .find((name) => !declared.includes(name) && name.split('.').every((part) => words.has(part)));
}
