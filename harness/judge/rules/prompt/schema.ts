import { excerpt } from '../../../support/text.ts';
import { callableTools } from '../../../wire/chat-request.ts';
import { findTool, schemaOf } from '../../prompt/find-tool.ts';
import type { Loss, PromptFacts, PromptRule } from '../../prompt/prompt-rule.ts';
import type { PromptText } from '../../prompt/prompt-text.ts';
import { isConstraint, lostTerms, type Term, termsOf } from '../../prompt/schema-terms.ts';

const ROOT = 'parameters';

export const promptSchema: PromptRule = {
  id: 'prompt/schema',
  level: 'MUST',
  statement: "A tool's whole schema reaches the model.",
  evidence:
    'Properties, types, `enum`, `required` and descriptions must arrive, at any depth and through `$ref` and `anyOf`. A lost constraint, such as `minimum` or `pattern`, is a warning. Another spelling of the same schema is no loss. Where a template writes schemas in a notation of its own, only names, values and descriptions are looked for, and what the template itself leaves out is a warning.',
  breaks: 'The model guesses at the arguments, and the tool refuses them.',
  *check(facts: PromptFacts): Iterable<Loss> {
    const { sent, seen, received } = facts;
    for (const tool of callableTools(sent)) {
      if (tool.type !== 'function') continue;
      const { name, parameters } = tool.function;
      const found = findTool(facts, name);
      // A tool that is missing altogether is another rule's.
      if (!found && (received?.tools?.length || seen.arrivalOf(name) === 'absent')) continue;
      const schema = found && schemaOf(found);
      const isJson = schema !== undefined || (found && received?.tools?.length);
      const lost = isJson
        ? lostTerms(parameters, schema, ROOT)
        : termsOf(parameters, ROOT).filter((term) => isUnsaid(term, seen));
      for (const term of lost) {
        const { path, keyword, value } = term;
        const isProperty = keyword === 'properties';
        const part = isProperty
          ? `${path}.${value}`
          : `${path}.${keyword} ${excerpt(typeof value === 'string' ? value : JSON.stringify(value))}`;
        const isArgument =
          isProperty && path === ROOT && Object.hasOwn(parameters?.properties ?? {}, String(value));
        const isMinor =
          isConstraint(term) || value === 'null' || value === null || (received && !isJson && !isArgument);
        yield {
          what: `${name} ${part}`,
          message: `Expected the schema of "${name}" to reach the model whole, but ${part} was lost or changed.`,
          sent: JSON.stringify(parameters),
          seen: isJson ? JSON.stringify(schema ?? found) : seen.around(name),
          lost: isConstraint(term) ? `"${keyword}":${JSON.stringify(value)}` : JSON.stringify(value),
          severity: isMinor ? 'warning' : 'error',
          inTemplate: isArgument ? 'error' : isConstraint(term) ? undefined : 'warning',
        };
      }
    }
  },
};

function isUnsaid({ keyword, value }: Term, seen: PromptText): boolean {
  const hasWording = ['properties', 'enum', 'description'].includes(keyword) && typeof value === 'string';
  return hasWording && seen.arrivalOf(value) === 'absent';
}
