import { type Persona, personasOf } from '../../puppet/persona.ts';
import { readRealModel } from '../../puppet/read-real-model.ts';
import { CallproofError } from '../../support/callproof-error.ts';
import type { RouteSettings } from '../route-settings.ts';

/** Who a puppet may pose as, for each dialect that is to be run. */
export async function personasByDialect({
  target,
  dialects,
  cases,
}: RouteSettings): Promise<Map<string, Persona[]>> {
  const { like, chat_template: chatTemplate, puppet = {} } = target;
  const names = new Set(cases.map(({ dialect }) => dialect));
  if ((like ?? chatTemplate) !== undefined && names.size > 1) {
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
  return new Map(wanted.map((dialect) => [dialect.name, personasOf(dialect, lent)]));
}
