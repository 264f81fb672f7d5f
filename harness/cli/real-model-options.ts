import { TEXT } from './option-types.ts';

/** The flags that make a puppet look like a real model. */
export const REAL_MODEL_OPTIONS = {
  'chat-template': { ...TEXT, describe: "A Jinja file to use instead of the puppet's own template" },
  like: {
    ...TEXT,
    describe: 'Borrow the template and token flags of a GGUF file, a Hugging Face folder or a repository id',
  },
} as const;
