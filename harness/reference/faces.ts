import type { ApiName } from '../wire/apis.ts';
import { CHAT_FACE } from './chat/answer-chat.ts';
import type { Face } from './create-answer.ts';
import { MESSAGES_FACE } from './messages/answer-messages.ts';
import { RESPONSES_FACE } from './responses/answer-responses.ts';

export const FACES: Record<ApiName, Face> = {
  chat: CHAT_FACE,
  responses: RESPONSES_FACE,
  messages: MESSAGES_FACE,
};
