import type { Case } from '../../corpus/case.ts';
import { withoutProse } from '../../record/privacy/strip-request.ts';
import { asObject, sameJson, stringsIn } from '../../support/json.ts';
import { type ChatRequest, type Tool, toolName } from '../../wire/chat-request.ts';
import type { Reduction } from '../splits.ts';
import { editParameters, isFlatSchema } from './parameters.ts';

/** A scripted model writes the same whatever these say. */
const SAMPLING = [
  'temperature',
  'top_p',
  'top_k',
  'min_p',
  'seed',
  'presence_penalty',
  'frequency_penalty',
  'user',
];

/** Drops later turns, and those parts of the request that neither the emission nor the expectation touches. */
export function* smallerRequest(testCase: Case): Iterable<Reduction> {
  const { request, steps, level } = testCase;
  const reduction = (label: string, smaller: ChatRequest): Reduction => ({
    label,
    testCase: { ...testCase, request: smaller },
  });
  const withoutField = (field: string): Reduction => {
    const { [field]: _dropped, ...rest } = request;
    return reduction(field, rest);
  };

  if (steps.length > 1) {
    yield {
      label: `turn ${steps.length}`,
      testCase: { ...testCase, steps: steps.slice(0, -1) as Case['steps'] },
    };
  }
  if (testCase.afterDisconnect) yield { label: 'hang-up', testCase: { ...testCase, afterDisconnect: false } };
  for (const field of SAMPLING) if (field in request) yield withoutField(field);
  // A history can hold ids that must not come again, and a last word from the assistant is continued.
  const isPlainChat = request.messages?.every(({ role }) => role !== 'assistant' && role !== 'tool');
  const tellsOfMessages = steps.some(
    ({ upstream }) => upstream?.texts || upstream?.images || upstream?.tool_history,
  );
  if (isPlainChat && !tellsOfMessages && !request.response_format) yield withoutField('messages');

  const { tools, ...others } = request;
  if (!tools) return;
  const bare = withoutProse(tools) as Tool[];
  if (!sameJson(bare, tools)) yield reduction('descriptions', { ...request, tools: bare });

  // Off the grammar, which tools there are can decide what a nameless or misspelt call means.
  const namesItsCalls = steps.every(
    ({ emission, expect: [{ calls }] }) =>
      calls.length > 0 && calls.every(({ name }) => emission.text.includes(name)),
  );
  if (level === 'recovery' && !namesItsCalls) return;
  const rest = JSON.stringify([others, steps]).toLowerCase();
  const isMentioned = (name: string): boolean =>
    rest.includes(JSON.stringify(name).slice(1, -1).toLowerCase());
  const unused = tools.filter((tool) => !isMentioned(toolName(tool)));
  const half = Math.ceil(unused.length / 2);
  // With no tools at all, a server rightly parses nothing.
  for (const group of [unused, unused.slice(0, half), unused.slice(half), ...unused.map((tool) => [tool])]) {
    if (group.length === 0 || group.length === tools.length) continue;
    yield reduction(`tools ${group.map(toolName)}`, {
      ...request,
      tools: tools.filter((tool) => !group.includes(tool)),
    });
  }

  if (level === 'recovery') return;
  const texts = steps.flatMap(({ emission, retry, expect }) =>
    stringsIn([emission, retry, expect.map(({ calls }) => calls)]),
  );
  const written = new Set(texts.join(' ').match(/[\w-]+/g));
  for (const tool of tools) {
    if (tool.type !== 'function' || !isFlatSchema(request, tool.function.name)) continue;
    const { name, parameters: { properties, required } = {} } = tool.function;
    for (const key of Object.keys(asObject(properties))) {
      if (!/^[\w-]+$/.test(key) || written.has(key) || [required].flat().includes(key)) continue;
      const { [key]: _dropped, ...kept } = asObject(properties);
      yield reduction(
        `parameter ${key} of ${name}`,
        editParameters(request, name, (schema) => ({ ...schema, properties: kept })),
      );
    }
  }
}
