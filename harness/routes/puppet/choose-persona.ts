import type { Case } from '../../corpus/case.ts';
import type { Persona } from '../../puppet/persona.ts';
import { suits } from '../../puppet/repertoire.ts';
import { type Thinking, thinkingNeededBy } from '../../puppet/thinking.ts';
import { whyUnscriptable } from '../../puppet/why-unscriptable.ts';
import { type PuppetSettings, profileSettings } from './puppet-settings.ts';

const NEEDS: Record<Thinking, string> = {
  off: 'a prompt with thinking off',
  'self-opened': 'a model that opens its own reasoning block',
  'pre-opened': 'a prompt that opens the reasoning block',
};

/** The first of the dialect's personas under which the server can be given the case, or why there is none. */
export function choosePersona(
  testCase: Case,
  personas: readonly Persona[],
  settings: PuppetSettings,
): Persona | string {
  const [first] = personas;
  if (!first) return `${testCase.dialect} has no profile in its dialect.yaml, so no puppet can pose as it`;
  const supported = personas.filter((persona) => profileSettings(settings, persona));
  if (supported.length === 0) return `the target's settings name no parser for ${testCase.dialect}`;

  const needed = thinkingNeededBy(testCase, first.dialect);
  const chosen = supported.find((persona) => {
    const offered = profileSettings(settings, persona)?.thinking_modes ?? needed;
    return suits(persona, testCase) && needed.every((mode) => offered.includes(mode));
  });
  const unsuited = `the case needs ${needed.map((mode) => NEEDS[mode]).join(' and ')}, which no profile here gives`;
  return whyUnscriptable(testCase, chosen ?? first) ?? chosen ?? unsuited;
}
