import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MODEL_NAMES, writePuppet } from '../../puppet/formats/write-puppet.ts';
import { compilePuppet } from '../../puppet/network/compile-puppet.ts';
import type { Persona } from '../../puppet/persona.ts';
import { type Prompts, phrasesOf } from '../../puppet/phrases.ts';
import { casesFor, repertoireOf, SIGNATURE, SIGNATURE_KEY } from '../../puppet/repertoire.ts';
import { DERAILED } from '../../puppet/script.ts';
import { CallproofError } from '../../support/errors.ts';
import { excerpt } from '../../support/text.ts';
import { otherBaseHint } from '../../wire/api-base.ts';
import type { Endpoint } from '../../wire/send-request.ts';
import type { RouteSettings } from '../route.ts';
import { DEFAULT_START_TIMEOUT_SECONDS, fillIn } from '../target/commands.ts';
import { firstListedModel, openServer, type Server } from '../target/server.ts';
import { createAsker, valueAt } from './ask.ts';
import { Journal } from './delivery/journal.ts';
import { DERAIL_HINT } from './delivery/prover.ts';
import { contextFor, longPromptsOf } from './long-prompts.ts';
import { PLUGIN_FOLDER, startExplainer, withPluginOnPath } from './plugin.ts';
import { windowEnvironment } from './prompt/windows.ts';
import type { Pack } from './puppet-route.ts';
import { type PuppetSettings, profileSettings, thinkingFields } from './puppet-settings.ts';
import { puppetTarget } from './puppet-target.ts';
import type { Start } from './start-ahead.ts';

// A server that has only ever run into its start_timeout would cost that long again for each dialect.
const MOST_DIALECTS_WAITED_OUT = 3;

/** Makes a function that compiles a pack's puppet, starts the server on it, and checks that it is loaded. */
export function puppetStarter(settings: RouteSettings): Start<Pack> {
  const { puppet = {}, model_format = 'gguf', model: namedModel, start_timeout } = settings.target;
  const started = new Set<Persona>();
  // A profile on which the server cannot start is one problem, and is waited for only once.
  const failures = new Map<Persona, unknown>();
  const waitedOut = new Map<string, unknown>();
  let version: string | null = null;

  return async ({ persona, cases }, signal, isEarly) => {
    if (failures.has(persona)) throw failures.get(persona);
    if (started.size === 0 && waitedOut.size >= MOST_DIALECTS_WAITED_OUT) throw [...waitedOut.values()][0];
    const deadline = performance.now() + (start_timeout ?? DEFAULT_START_TIMEOUT_SECONDS) * 1000;
    const folder = mkdtempSync(join(tmpdir(), 'callproof-puppet-'));
    const modelPath = join(folder, MODEL_NAMES[model_format]);
    const values = { ...profileSettings(puppet, persona)?.values, model_path: modelPath };
    const journal = puppet.plugin && new Journal(join(folder, 'journal.jsonl'));
    const explain = journal && startExplainer(journal, settings.logPath);
    const env = { ...windowEnvironment(settings.api), ...settings.target.env };
    const target = withPluginOnPath({ ...settings.target, env }, PLUGIN_FOLDER, journal);
    let server: Server | undefined;
    const close = async (): Promise<void> => {
      await server?.close();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    };

    try {
      const { scripts, signature } = repertoireOf(persona, cases);
      const write = (prompts?: Prompts): void => {
        const compiled = compilePuppet(persona.traits, scripts, phrasesOf(persona, cases, prompts));
        writePuppet({ ...compiled, contextLength: contextFor(prompts) }, model_format, modelPath);
      };
      write();
      const askVersion = version === null ? target.version : undefined;
      server = await openServer({ ...settings, target: { ...target, version: askVersion } }, values, signal);
      version ??= server.version;
      started.add(persona);
      const model = namedModel
        ? fillIn(namedModel, values)
        : ((await firstListedModel(server.endpoint)) ?? modelPath);
      const prompts = await longPromptsOf(cases, createAsker(server.endpoint, signal), model, puppet);
      if (prompts) {
        write(prompts);
        await server.restart?.();
      }
      if ((await readSignature(server.endpoint, model, puppet, persona, signal)).text !== signature) {
        throw new CallproofError('setup', 'The server has loaded another puppet. Have it load {model_path}.');
      }
      return await puppetTarget({ ...server, version, close }, model, persona, settings, signal, journal);
    } catch (thrown) {
      const error = explain?.(thrown) ?? thrown;
      if (!isEarly && !started.has(persona)) failures.set(persona, error);
      if (performance.now() >= deadline) waitedOut.set(persona.dialect.name, error);
      await close();
      throw error;
    }
  };
}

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

// This is a server's first request, for which it may have to load the model.
const PATIENCE = 4;
const MAX_TOKENS = 64;

export interface Signature {
  text: string;
  /** `dialect/profile`. */
  persona: string;
}

/** Asks the loaded model which puppet it is. */
export async function readSignature(
  endpoint: Endpoint,
  model: string,
  settings: PuppetSettings,
  persona: Persona | undefined,
  signal: AbortSignal,
): Promise<Signature> {
  const reply = await createAsker({ ...endpoint, idleMs: endpoint.idleMs * PATIENCE }, signal).chat({
    model,
    messages: [{ role: 'user', content: SIGNATURE_KEY }],
    temperature: 0,
    max_tokens: MAX_TOKENS,
    ...thinkingFields(settings, persona, false),
  });
  // Wherever a parser has put it, and however the JSON was escaped.
  const match = SIGNATURE.exec(reply.json === undefined ? reply.text : JSON.stringify(reply.json));
  if (match) return { text: match[0], persona: match.groups?.persona ?? '' };

  const fail = (message: string): CallproofError => new CallproofError('setup', message);
  if (reply.status === undefined)
    throw fail(`The server did not answer: ${reply.text}. Check that it runs, and --url.`);
  if (reply.status >= 300) {
    throw fail(
      `The server refused a plain request with HTTP ${reply.status}: ${excerpt(reply.text, 300)}. Check --model, and that --url is its API base (most end in /v1).${otherBaseHint(endpoint.url, reply.status, '--url')}`,
    );
  }
  // With a blurred clock it may never get past its first word.
  if (reply.text.includes(DERAILED) || reply.text.includes('PuppetPuppet')) {
    throw fail(
      `The puppet is loaded but cannot follow a script. ${DERAIL_HINT} Its chat template must show the user's message once.`,
    );
  }
  const said = valueAt(reply.json, 'choices.0.message.content');
  throw fail(
    `The model "${model}" is not a puppet: it answered ${excerpt(typeof said === 'string' ? said : reply.text)}. Load one that \`callproof puppet\` wrote, and name it with --model.`,
  );
}
