import type { Persona } from '../../puppet/persona.ts';
import { casesFor, repertoireOf } from '../../puppet/repertoire.ts';
import { CallproofError } from '../../support/callproof-error.ts';
import { firstListedModel } from '../first-listed-model.ts';
import type { RouteSettings } from '../route-settings.ts';
import { openServer, type Server } from '../target/open-server.ts';
import { readSignature } from './read-signature.ts';

export interface LoadedPuppet {
  server: Server;
  model: string;
  persona: Persona;
}

/** Asks a running server's model who it is, and checks that it was compiled from these very cases. */
export async function findLoadedPuppet(
  settings: RouteSettings,
  personas: ReadonlyMap<string, Persona[]>,
  signal: AbortSignal,
): Promise<LoadedPuppet> {
  const { target, corpus } = settings;
  const server = await openServer(settings, {}, signal);
  // Nothing was started, so only a scratch folder is given up.
  await server.close();
  const model = target.model ?? (await firstListedModel(server.endpoint)) ?? 'puppet';
  const signature = await readSignature(server.endpoint, model, target.puppet ?? {}, undefined, signal);
  const persona = [...personas.values()].flat().find(({ id }) => id === signature.persona);
  if (!persona) {
    throw new CallproofError(
      'setup',
      `The loaded puppet poses as ${signature.persona}, for which no case is selected. Change --dialect, or load one from \`callproof puppet --dialect ${[...personas.keys()][0]}\`.`,
    );
  }
  if (repertoireOf(persona, casesFor(persona, corpus.cases)).signature !== signature.text) {
    throw new CallproofError(
      'setup',
      `The loaded puppet does not match this corpus. Write it again with \`callproof puppet --dialect ${persona.dialect.name}\`, and give both commands the same --corpus, --like and --chat-template.`,
    );
  }
  return { server, model, persona };
}
