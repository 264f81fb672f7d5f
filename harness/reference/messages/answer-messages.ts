import { isAbsent } from '../../support/json.ts';
import { createMessagesWriter, estimateInput } from '../../wire/messages/write-message.ts';
import { refuse } from '../chat/read-chat-request.ts';
import type { Face } from '../create-answer.ts';
import { readMessagesRequest } from './read-messages-request.ts';

export const MESSAGES_FACE: Face = {
  readRequest(body) {
    if (isAbsent(body.max_tokens)) throw refuse({ at: ['max_tokens'], message: 'max_tokens is required' });
    return readMessagesRequest(body);
  },
  createWriter: createMessagesWriter,
  services: { '/count_tokens': (body) => ({ input_tokens: estimateInput(readMessagesRequest(body)) }) },
};
