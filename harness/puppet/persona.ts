import { createHash } from 'node:crypto';
import type { Dialect, Profile } from '../corpus/dialect.ts';
import { readChatTemplate } from '../support/files.ts';
import type { RealModel } from './real-model.ts';
import type { AddedToken, ModelTraits } from './script.ts';
import { type Thinking, thinkingModesOf } from './thinking.ts';

/** The model that a puppet poses as: a profile, with whatever a real model lends it. */
export interface Persona {
  /** `dialect/profile`. */
  id: string;
  dialect: Dialect;
  profile: Profile;
  traits: ModelTraits;
  /** The dialect's markers that this model holds as one token. */
  wholeTokens: string[];
  callEndToken: string;
  thinkingModes: Thinking[];
  template: { origin: string; hash: string };
  /** The template is one that the user gave, and no stand-in of ours. */
  hasRealTemplate: boolean;
  /** The real model's template, where the server renders prompts without it. */
  ignoredTemplate?: string;
}

export function personasOf(dialect: Dialect, real?: RealModel): Persona[] {
  return (dialect.profiles ?? []).map((profile) => {
    const chatTemplate = real?.chatTemplate ?? readChatTemplate(profile.template);
    // A dialect is not loaded unless its profiles have an end token.
    const endToken = real?.endToken ?? profile.end_token ?? (dialect.end_tokens[0] as string);
    const exists = (text: string): boolean => real?.tokens?.marked.has(text) ?? true;
    const callEndToken =
      profile.call_end_token && exists(profile.call_end_token) ? profile.call_end_token : endToken;
    const endTokens = [...new Set([endToken, callEndToken])] as ModelTraits['endTokens'];
    const bosToken = real?.bosToken && chatTemplate.includes('bos_token') ? real.bosToken : profile.bos_token;

    const usedByTemplate = [...(real?.tokens?.marked.keys() ?? [])].filter(
      (text) => text.trim().length > 1 && chatTemplate.includes(text),
    );
    const texts = new Set([
      ...dialect.tokens,
      ...(profile.control_tokens ?? []),
      ...(profile.word_tokens ?? []),
      ...usedByTemplate,
    ]);
    const addedTokens = [...texts]
      .filter((text) => exists(text) && !endTokens.includes(text) && text !== bosToken)
      .map((text) => addedToken(text, profile, real));
    const traits = {
      chatTemplate,
      addedTokens,
      bosToken,
      endTokens,
      tokenizerConfig: profile.tokenizer_config,
    };
    return {
      id: `${dialect.name}/${profile.name}`,
      dialect,
      profile,
      traits,
      thinkingModes: thinkingModesOf(traits, dialect),
      wholeTokens: dialect.tokens.filter(exists),
      callEndToken,
      hasRealTemplate: real?.chatTemplate !== undefined,
      template: {
        origin: real?.origin ?? 'written for callproof',
        hash: createHash('sha256').update(chatTemplate).digest('hex'),
      },
    };
  });
}

function addedToken(text: string, profile: Profile, real?: RealModel): AddedToken {
  const marked = real?.tokens?.marked.get(text) ?? profile.control_tokens?.includes(text) ?? false;
  // The GGUF converter makes these visible although the tokenizer flags them, so neither flag implies the other.
  const isOverruled = profile.special_tokens?.includes(text) ?? false;
  return real?.tokens?.source === 'tokenizer'
    ? { text, control: marked && !isOverruled, special: marked }
    : { text, control: marked, special: marked || isOverruled };
}
