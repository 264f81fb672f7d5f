import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compilePuppet } from '../../puppet/compile-puppet.ts';
import { repertoireOf } from '../../puppet/repertoire.ts';
import { MODEL_NAMES, writePuppet } from '../../puppet/write-puppet.ts';
import { CallproofError } from '../../support/callproof-error.ts';
import { firstListedModel } from '../first-listed-model.ts';
import type { Target } from '../route.ts';
import type { RouteSettings } from '../route-settings.ts';
import { openServer, type Server } from '../target/open-server.ts';
import { fillIn } from '../target/placeholders.ts';
import type { Pack } from './pack-cases.ts';
import { profileSettings } from './puppet-settings.ts';
import { puppetTarget } from './puppet-target.ts';
import { readSignature } from './read-signature.ts';

/** Makes a function that compiles a pack's puppet, starts the server on it, and checks that it is loaded. */
export function puppetStarter(settings: RouteSettings): (pack: Pack, signal: AbortSignal) => Promise<Target> {
  const { puppet = {}, model_format = 'gguf', model: namedModel } = settings.target;
  let hasEverStarted = false;
  // A server that cannot start at all is one problem, and is waited for only once.
  let firstFailure: unknown;

  return async ({ persona, cases }, signal) => {
    if (firstFailure && !hasEverStarted) throw firstFailure;
    const folder = mkdtempSync(join(tmpdir(), 'callproof-puppet-'));
    const modelPath = join(folder, MODEL_NAMES[model_format]);
    const values = { ...profileSettings(puppet, persona)?.values, model_path: modelPath };
    let server: Server | undefined;
    const close = async (): Promise<void> => {
      await server?.close();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    };

    try {
      const { scripts, signature } = repertoireOf(persona, cases);
      writePuppet(compilePuppet(persona.traits, scripts), model_format, modelPath);
      server = await openServer(settings, values, signal);
      hasEverStarted = true;
      const model = namedModel
        ? fillIn(namedModel, values)
        : ((await firstListedModel(server.endpoint)) ?? modelPath);
      if ((await readSignature(server.endpoint, model, puppet, persona, signal)).text !== signature) {
        throw new CallproofError('setup', 'The server has loaded another puppet. Have it load {model_path}.');
      }
      return puppetTarget({ ...server, close }, model, persona, settings, signal);
    } catch (error) {
      firstFailure ??= error;
      await close();
      throw error;
    }
  };
}
