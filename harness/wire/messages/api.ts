import { asObject, asText, isObject, objectsIn, parseJson } from '../../support/json.ts';
import type { Api, Assembled } from '../apis.ts';
import { followingRequest } from '../turn.ts';
import { assembleMessage, type MessagesReply, STOP_REASONS } from './assemble-message.ts';
import { fromMessagesRequest } from './from-messages-request.ts';
import { MESSAGES_FORM } from './own-form.ts';
import { CALL_ID, toMessagesRequest, whyNoMessagesRequest } from './to-messages-request.ts';
import { createMessagesWriter, errorBody } from './write-message.ts';

const OWN_BLOCKS = ['tool_use', 'tool_result', 'image'];

export const MESSAGES: Api<Assembled & { message: MessagesReply }> = {
  title: 'Anthropic Messages',
  path: '/messages',
  headers: (apiKey) => ({ 'anthropic-version': '2023-06-01', ...(apiKey && { 'x-api-key': apiKey }) }),
  fewestTokens: 1,
  statesFinishReason: true,
  finishInWords: (reason) => `"${[...STOP_REASONS].find(([, meant]) => meant === reason)?.[0] ?? reason}"`,
  whyInexpressible: whyNoMessagesRequest,
  whyUncarried({ text, id, partial }) {
    if (!partial && !isObject(parseJson(text)))
      return 'the Messages API has no place for arguments that are no JSON object';
    return id === undefined || CALL_ID.test(id)
      ? undefined
      : 'the Messages API does not allow such a call id';
  },
  coreFeatures: [
    'max_tokens',
    'text_parts',
    'message_is_error',
    'message_cache_control',
    'message_thinking_blocks',
  ],
  showReasoning: { thinking: { type: 'adaptive' } },
  requestBody: toMessagesRequest,
  followingRequest: (request, turn, results) =>
    followingRequest(request, turn, results, { thinking_blocks: turn.signedReasoning }),
  inChatTerms: fromMessagesRequest,
  ownForm: MESSAGES_FORM,
  createWriter: createMessagesWriter,
  errorBody,
  historyWords: /tool_use|tool_result/,
  recognisesRequest(body) {
    if (!('messages' in body)) return false;
    const [messages, tools] = [objectsIn(body.messages), objectsIn(body.tools)];
    if (tools.some((tool) => tool.function) || messages.some(({ role }) => role === 'tool')) return false;
    const blocks = messages.flatMap(({ content }) => objectsIn(content));
    const hasOwnFields =
      'system' in body || 'stop_sequences' in body || tools.some((tool) => tool.input_schema);
    return hasOwnFields || blocks.some(({ type }) => OWN_BLOCKS.includes(asText(type))) || 'maybe';
  },
  recognisesReply({ events }) {
    const isOwn = events.some(({ json, name }) => {
      const { type, content, stop_reason } = asObject(json);
      const isBody = stop_reason !== undefined && content !== undefined;
      return (
        isBody ||
        /^(message(_start|_delta|_stop)?|content_block_\w+)$/.test(
          asText(type) || (name === 'message' ? '' : (name ?? '')),
        )
      );
    });
    return (
      isOwn || (events.some(({ json }) => asObject(json).type === 'error' && asObject(json).error) && 'maybe')
    );
  },
  lastEvent: /"type": ?"message_stop"/,
  assemble: assembleMessage,
};
