import { lastValue } from './last-value.ts';

const text = { type: 'string', requiresArg: true, coerce: lastValue<string> } as const;

/** The flags that make a puppet look like a real model. */
export const REAL_MODEL_OPTIONS = {
  'chat-template': { ...text, describe: "A Jinja file to use instead of the puppet's own template" },
  like: {
    ...text,
    describe: 'Borrow the template and token flags of a GGUF file, a Hugging Face folder or a repository id',
  },
} as const;
