import { type Case, HEALING } from '../../corpus/case.ts';
import type { Dialect } from '../../corpus/dialect.ts';
import { didYouMean } from '../../support/did-you-mean.ts';
import { CallproofError } from '../../support/errors.ts';
import type { ReplayTarget, Route, RouteSettings } from '../route.ts';
import { scriptedVariants } from '../scripted.ts';
import type { Adapter, AdapterDescription, Feature } from './adapter.ts';
import { unlessAborted } from './asking.ts';
import { loopBatch } from './loop/loop-batch.ts';
import { loopScript } from './loop/loop-script.ts';
import { parseBatch } from './parse/parse-batch.ts';
import { whyUnparsable } from './parse/why-unparsable.ts';
import { processAdapter } from './process/process-adapter.ts';

export async function adapterRoute(settings: RouteSettings, signal: AbortSignal): Promise<Route> {
  const adapter = settings.adapter ?? processAdapter(settings);
  try {
    const description = await unlessAborted(() => adapter.describe(), signal);
    checkDescription(description, settings);
    return describedRoute(adapter, description, settings);
  } catch (error) {
    await adapter.close?.();
    throw signal.aborted ? new CallproofError('setup', 'Interrupted while the adapter was starting.') : error;
  }
}

function checkDescription({ dialects = {}, loop }: AdapterDescription, settings: RouteSettings): void {
  const listed = Object.keys(dialects);
  const unknown = listed.find((name) => !settings.dialects.has(name));
  if (unknown !== undefined) {
    const known = [...settings.dialects.keys()].join(', ');
    throw new CallproofError(
      'setup',
      `The adapter lists the unknown dialect "${unknown}".${didYouMean(unknown, settings.dialects.keys())} Known: ${known}.`,
    );
  }
  if (listed.length === 0 && !loop) {
    throw new CallproofError('setup', 'The adapter describes nothing to test. Give it "dialects" or "loop".');
  }
  const unmet = settings.target.claims?.find((claim) => claim !== HEALING && !listed.includes(claim));
  if (unmet !== undefined) {
    throw new CallproofError('setup', `The target claims ${unmet}, which its adapter does not list.`);
  }
}

function describedRoute(adapter: Adapter, description: AdapterDescription, settings: RouteSettings): Route {
  const listed = new Map(Object.entries(description.dialects ?? {}));
  const parse = adapter.parse?.bind(adapter);
  const loop = description.loop ? adapter.loop?.bind(adapter) : undefined;
  const featuresOf = ({ dialect }: Case): Feature[] => listed.get(dialect) ?? [];
  const target: Omit<ReplayTarget, 'stage' | 'close'> = {
    endpoint: { url: '', idleMs: 0 },
    description: { name: settings.target.name ?? description.name, version: description.version ?? null },
    setupHint: `Check what the adapter replies. Its log is ${settings.logPath}.`,
  };

  return {
    name: 'adapter',
    defaultClaims: 'nothing',
    statedClaims: [...listed.keys(), ...(description.healing ? [HEALING] : [])],
    whyUndeliverable(testCase) {
      if (loop && loopScript(testCase)) return undefined;
      if (listed.size === 0) return 'a tool loop is tested only on sound calls from a backend';
      if (!parse || !listed.has(testCase.dialect)) return 'the adapter does not list this dialect';
      return whyUnparsable(
        testCase,
        settings.dialects.get(testCase.dialect) as Dialect,
        featuresOf(testCase),
      );
    },
    variantsOf: scriptedVariants,
    batches(cases) {
      const looped = new Set(loop ? cases.filter(loopScript) : []);
      const parsed = cases.filter((testCase) => !looped.has(testCase));
      return [
        parse && parsed.length > 0 ? parseBatch(parsed, { parse, featuresOf }, target, settings) : [],
        loop && looped.size > 0 ? loopBatch([...looped], { loop, seed: settings.seed }, target) : [],
      ].flat();
    },
    close: async () => adapter.close?.(),
  };
}
