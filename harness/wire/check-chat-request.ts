import { schemaChecker } from '../support/schema-checker.ts';
import schema from './chat-request.schema.json' with { type: 'json' };

/** Finds what keeps a value from being a `ChatRequest`. */
export const checkChatRequest = schemaChecker(schema);
