import type { Case } from '../../corpus/case.ts';
import { spokenBy } from '../../puppet/borrowed-cases.ts';
import { whyUnscriptable } from '../../puppet/case-scripts.ts';
import { type Persona, personasOf } from '../../puppet/persona.ts';
import { readRealModel } from '../../puppet/real-model.ts';
import { suits } from '../../puppet/repertoire.ts';
import { type Thinking, thinkingNeededBy } from '../../puppet/thinking.ts';
import { CallproofError } from '../../support/errors.ts';
import type { RouteSettings } from '../route.ts';
import { type PuppetSettings, profileSettings } from './puppet-settings.ts';

/** Who a puppet may pose as, for each dialect that is to be run. */
export async function personasByDialect({
  target,
  dialects,
  cases,
}: RouteSettings): Promise<Map<string, Persona[]>> {
  const { like, chat_template: chatTemplate, puppet = {} } = target;
  const isOneModel = (like ?? chatTemplate) !== undefined;
  const own = cases.flatMap(({ dialect, borrows }) => (borrows ? [] : dialect));
  const names = new Set(
    isOneModel && own.length > 0 ? own : [...own, ...cases.flatMap(({ borrows = [] }) => borrows)],
  );
  if (isOneModel && names.size > 1) {
    throw new CallproofError(
      'usage',
      "--like and --chat-template describe one model. Name that model's --dialect.",
    );
  }
  if (chatTemplate !== undefined && puppet.ignores_chat_template) {
    throw new CallproofError(
      'usage',
      `${target.name ?? 'This target'} ignores a model's Jinja template, so --chat-template would change nothing. Copy its target file and edit "profiles" there.`,
    );
  }
  const real = await readRealModel({ like, chatTemplate });
  const lent = real && puppet.ignores_chat_template ? { ...real, chatTemplate: undefined } : real;
  const wanted = [...dialects.values()].filter(({ name }) => names.has(name));
  const ignoredTemplate = puppet.ignores_chat_template ? real?.chatTemplate : undefined;
  return new Map(
    wanted.map((dialect) => [
      dialect.name,
      personasOf(dialect, lent).map((one) => ({ ...one, ignoredTemplate })),
    ]),
  );
}

/** A case with no dialect of its own, in the markup of the first persona under which the server can be given it. */
export function spokenCase(testCase: Case, personas: readonly Persona[], settings: PuppetSettings): Case {
  if (!testCase.borrows) return testCase;
  const spoken = personas.map((persona) =>
    spokenBy(persona, testCase, profileSettings(settings, persona)?.thinking_modes),
  );
  return (
    spoken.find((one) => typeof choosePersona(one, personas, settings) !== 'string') ?? spoken[0] ?? testCase
  );
}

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
  return whyUnscriptable(testCase, chosen ?? first, settings.plugin?.cues) ?? chosen ?? unsuited;
}
