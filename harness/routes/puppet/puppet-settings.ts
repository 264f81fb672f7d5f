import type { Persona } from '../../puppet/persona.ts';
import type { Thinking } from '../../puppet/thinking.ts';
import type { JsonObject } from '../../support/json.ts';
import type { TargetSettings } from '../target/settings.ts';

/** The `puppet` section of a target file. */
export type PuppetSettings = NonNullable<TargetSettings['puppet']>;
export type ProfileSettings = NonNullable<PuppetSettings['profiles']>[string];
export type Probe = NonNullable<PuppetSettings['render']>;

export function profileSettings({ profiles }: PuppetSettings, persona: Persona): ProfileSettings | undefined {
  if (!profiles) return {};
  const name = [persona.id, persona.dialect.name, '*'].find((one) => Object.hasOwn(profiles, one));
  return name === undefined ? undefined : profiles[name];
}

/** The mode in which the control cases run. */
export function simplestThinking(settings: PuppetSettings, persona: Persona): Thinking {
  const offered = profileSettings(settings, persona)?.thinking_modes ?? persona.thinkingModes;
  return persona.thinkingModes.find((mode) => offered.includes(mode)) ?? 'off';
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
