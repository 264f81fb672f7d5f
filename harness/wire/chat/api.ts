import { asText } from '../../support/json.ts';
import type { Api } from '../apis.ts';
import { followingRequest } from '../turn.ts';
import { openAiError } from '../write-reply.ts';
import { assembleChat, type ChatReply } from './assemble-chat.ts';

export const CHAT: Api<ChatReply> = {
  title: 'Chat Completions',
  path: '/chat/completions',
  fewestTokens: 1,
  statesFinishReason: true,
  finishInWords: (reason) => `"${reason}"`,
  whyInexpressible: () => undefined,
  requestBody: (request) => request,
  followingRequest,
  inChatTerms: (body) => body,
  errorBody: openAiError,
  recognisesRequest: (body) => 'messages' in body && 'maybe',
  recognisesReply: (reply) =>
    assembleChat(reply).chunks.some(
      ({ json }) => 'choices' in json || asText(json.object).startsWith('chat.completion'),
    ),
  lastEvent: /^data: ?\[DONE\]/,
  assemble: assembleChat,
};
