import { createAnswer } from '../create-answer.ts';
import { createChatWriter } from './create-chat-writer.ts';
import { readChatRequest } from './read-chat-request.ts';

export const answerChat = createAnswer({
  api: 'chat',
  readRequest: readChatRequest,
  createWriter: createChatWriter,
});
