import { asText, type JsonObject, objectsIn } from '../../support/json.ts';
import type { OwnForm } from '../apis.ts';
import { contentWith } from '../chat-request.ts';

const CORE_BLOCKS = ['text', 'tool_use', 'tool_result', 'thinking'];

const isResult = ({ type }: JsonObject): boolean => type === 'tool_result';

export const MESSAGES_FORM: OwnForm = {
  field: 'messages',
  entriesOf: objectsIn,
  withText(messages, role, text) {
    const turns = objectsIn(messages);
    const roleOf = (turn: JsonObject): unknown =>
      isResult(objectsIn(turn.content).at(-1) ?? {}) ? 'tool' : turn.role;
    const at = turns.findLastIndex((turn) => roleOf(turn) === role);
    const turn = turns.at(at) as JsonObject;
    const withWords = (holder: JsonObject): JsonObject => ({
      ...holder,
      content: contentWith(holder.content, text),
    });
    if (roleOf(turn) !== 'tool') return turns.with(at, withWords(turn));
    const blocks = objectsIn(turn.content);
    return turns.with(at, { ...turn, content: blocks.with(-1, withWords(blocks.at(-1) as JsonObject)) });
  },
  coreFields: ['messages', 'system', 'tools', 'max_tokens'],
  optionalTypes({ messages, tools }) {
    const blocks = objectsIn(messages).flatMap(({ content }) => objectsIn(content));
    return [
      ...blocks.flatMap(({ type }) => (CORE_BLOCKS.includes(asText(type)) ? [] : `${type}_blocks`)),
      ...objectsIn(tools).flatMap(({ type, input_schema }) => (input_schema ? [] : `${type}_tools`)),
    ];
  },
};
