import type { Persona } from '../../puppet/persona.ts';
import type { Thinking } from '../../puppet/thinking.ts';
import type { JsonObject } from '../../support/json.ts';

/** A request outside Chat Completions that returns one text. */
export interface Probe {
  /** From the server's root. */
  path: string;
  /** Fields to add to the request. */
  body?: JsonObject;
  /** The dotted path of the text in the reply. */
  reply: string;
}

/** Request fields that switch thinking. */
interface ThinkingSwitch {
  thinking_on?: JsonObject;
  thinking_off?: JsonObject;
}

/** What one server needs to serve one profile. */
export interface ProfileSettings extends ThinkingSwitch {
  /** More placeholders for the target's commands and files. */
  values?: Record<string, string>;
  /** The modes that the server offers, where they are fewer than the profile's. */
  thinking_modes?: Thinking[];
  /** Markers, or `*` for any text, on which a real model's set-up may act differently. They never fail a case. */
  stand_in_for?: string[];
}

/** The `puppet` section of a target file. */
export interface PuppetSettings extends ThinkingSwitch {
  /** Fewer make each request quicker, and more make fewer starts. */
  tokens_per_model?: number;
  /** The request fields under which the server steers the model with a grammar. */
  grammar_for?: ('tools' | 'response_format')[];
  /** Turns a chat request into its prompt. */
  render?: Probe;
  /** Continues a prompt, with no template and no parser. */
  complete?: Probe;
  /** The server renders prompts in its own way, which the profile's `values` choose. */
  ignores_chat_template?: boolean;
  /** By `dialect/profile`, `dialect` or `*`. If present, the server supports only these. */
  profiles?: Record<string, ProfileSettings>;
}

export function profileSettings({ profiles }: PuppetSettings, persona: Persona): ProfileSettings | undefined {
  if (!profiles) return {};
  const name = [persona.id, persona.dialect.name, '*'].find((one) => Object.hasOwn(profiles, one));
  return name === undefined ? undefined : profiles[name];
}

export function thinkingFields(
  settings: PuppetSettings,
  persona: Persona | undefined,
  thinks: boolean,
): JsonObject {
  const name = thinks ? 'thinking_on' : 'thinking_off';
  // Templates disagree on the name of the switch, and ignore the one that they do not know.
  const usual = { chat_template_kwargs: { enable_thinking: thinks, thinking: thinks } };
  return (persona && profileSettings(settings, persona)?.[name]) ?? settings[name] ?? usual;
}
