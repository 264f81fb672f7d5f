import type { Case } from '../../corpus/case.ts';
import { spokenBy } from '../../puppet/borrowed-cases.ts';
import { scriptsOfCase } from '../../puppet/case-scripts.ts';
import type { Persona } from '../../puppet/persona.ts';
import { puppetControls } from '../../puppet/repertoire.ts';
import type { Variant } from '../../results/format.ts';
import { CallproofError } from '../../support/errors.ts';
import type { Batch, ReplayTarget, Route, RouteSettings } from '../route.ts';
import { findLoadedPuppet, puppetStarter } from './loading.ts';
import { choosePersona, personasByDialect, spokenCase } from './personas.ts';
import { withoutIdlePlugin } from './plugin.ts';
import { type PuppetSettings, simplestThinking } from './puppet-settings.ts';
import { puppetTarget } from './puppet-target.ts';
import { hasRoomForSecond, StartAhead } from './start-ahead.ts';

const DEFAULT_TOKENS_PER_MODEL = 800;

const COMMON = {
  name: 'puppet',
  defaultClaims: 'proven',
  variantsOf,
} satisfies Partial<Route>;

function variantsOf({ modes, steps }: Case, { plugin }: PuppetSettings = {}): Variant[] {
  const split = steps[0].emission.chunks ? 'as-written' : 'tokens';
  const variants = modes.toSorted().map((mode): Variant => ({ mode, split }));
  const canGroup = plugin?.cues?.includes('stride') && modes.includes('streamed');
  return canGroup ? [...variants, { mode: 'streamed', split: 'token-groups' }] : variants;
}

export async function puppetRoute(given: RouteSettings, signal: AbortSignal): Promise<Route> {
  const settings = { ...given, target: withoutIdlePlugin(given.target) };
  const personas = await personasByDialect(settings);
  return settings.target.start === undefined
    ? loadedRoute(settings, personas, signal)
    : startingRoute(settings, personas);
}

/** Compiles models and starts the server once for each. */
function startingRoute(settings: RouteSettings, personas: ReadonlyMap<string, Persona[]>): Route {
  const { puppet = {} } = settings.target;
  const choose = (testCase: Case): Persona | string =>
    choosePersona(testCase, personas.get(testCase.dialect) ?? [], puppet);
  const servers = new StartAhead(puppetStarter(settings), () => hasRoomForSecond(settings.target));
  return {
    ...COMMON,
    variantsOf: (testCase) => variantsOf(testCase, puppet),
    spoken: (testCase) => spokenCase(testCase, personas.get(testCase.dialect) ?? [], puppet),
    whyUndeliverable: (testCase) => reasonIn(choose(testCase)),
    batches: (cases) =>
      packCases(
        cases,
        (testCase) => choose(testCase) as Persona,
        puppet.tokens_per_model ?? DEFAULT_TOKENS_PER_MODEL,
      ).map((pack, index, packs) =>
        batchOf(pack, settings, (signal) => servers.open(pack, packs[index + 1], signal)),
      ),
    close: () => servers.close(),
  };
}

/** Tests a running server with the one puppet that its user has loaded. */
async function loadedRoute(
  settings: RouteSettings,
  personas: ReadonlyMap<string, Persona[]>,
  signal: AbortSignal,
): Promise<Route> {
  const loaded = await findLoadedPuppet(settings, personas, signal).catch((error: unknown) => {
    if (error instanceof CallproofError) return error;
    throw error;
  });
  if (loaded instanceof CallproofError) {
    // Raised by a batch, it gets into the reports like any other problem with the set-up.
    const open = (): Promise<ReplayTarget> => Promise.reject(loaded);
    return {
      ...COMMON,
      whyUndeliverable: () => undefined,
      batches: (cases) => [{ cases, dialects: [], open }],
    };
  }
  const { persona, server, model } = loaded;
  return {
    ...COMMON,
    // The loaded puppet was compiled without this target's settings.
    spoken: (testCase) =>
      testCase.dialect === persona.dialect.name ? spokenBy(persona, testCase) : testCase,
    whyUndeliverable: (testCase) =>
      testCase.dialect === persona.dialect.name
        ? reasonIn(choosePersona(testCase, [persona], settings.target.puppet ?? {}))
        : `the loaded puppet speaks ${persona.dialect.name}`,
    batches: (cases) => [
      batchOf({ persona, cases: [...cases] }, settings, async (opening) =>
        puppetTarget(server, model, persona, settings, opening),
      ),
    ],
  };
}

function batchOf({ persona, cases }: Pack, { target }: RouteSettings, open: Batch['open']): Batch {
  const { puppet = {}, like, chat_template } = target;
  const isUsersTemplate = (like ?? chat_template) !== undefined;
  const isNamed = [persona.id, persona.dialect.name].some((name) => puppet.profiles?.[name]);
  return {
    cases,
    dialects: [persona.dialect.name],
    controls: puppetControls(persona, simplestThinking(puppet, persona)),
    adviceIfUnparsed: isUsersTemplate
      ? "The server does not recognise the chat template as one of this dialect. Check --dialect, and the server's parser settings."
      : undefined,
    mayRelay: !isUsersTemplate && !isNamed,
    open,
  };
}

function reasonIn(choice: Persona | string): string | undefined {
  return typeof choice === 'string' ? choice : undefined;
}

/** The cases that share one model. */
export interface Pack {
  persona: Persona;
  cases: Case[];
}

/** Every token of a model costs time in each of its requests, so cases are spread over several small ones. */
export function packCases(
  cases: readonly Case[],
  personaOf: (testCase: Case) => Persona,
  tokensPerModel: number,
): Pack[] {
  const packs: Pack[] = [];
  const filling = new Map<Persona, { pack: Pack; tokens: number }>();
  for (const testCase of cases) {
    const persona = personaOf(testCase);
    const tokens = scriptsOfCase(testCase, persona).reduce((sum, { pieces }) => sum + pieces.length + 1, 0);
    let open = filling.get(persona);
    if (!open || open.tokens + tokens > tokensPerModel) {
      open = { pack: { persona, cases: [] }, tokens: 0 };
      filling.set(persona, open);
      packs.push(open.pack);
    }
    open.pack.cases.push(testCase);
    open.tokens += tokens;
  }
  return packs;
}
