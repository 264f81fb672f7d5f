import { availableParallelism } from 'node:os';
import { scriptedBackend } from '../reference/backends/scripted-backend.ts';
import { faultNamed } from '../reference/faults/seed-fault.ts';
import { PARSED_DIALECTS } from '../reference/parse/create-turn-parser.ts';
import { startReferenceServer } from '../reference/start-reference-server.ts';
import { packageVersion } from '../support/package.ts';
import { SCRIPTED_MODEL_ID, ScriptedModel } from '../upstream/scripted-model.ts';
import type { ReplayTarget, Route, RouteSettings } from './route.ts';
import { scriptedVariants, stageScript } from './scripted.ts';
import { endpointOf } from './target/endpoint.ts';

export function referenceRoute(settings: RouteSettings): Route {
  // Checked now, so that a mistyped name is bad usage and not an error in every case.
  if (settings.fault !== undefined) faultNamed(settings.fault);
  return {
    name: 'reference',
    defaultClaims: 'everything',
    concurrency: 4 * Math.min(availableParallelism(), 4),
    isCopyable: settings.fault === undefined,
    whyUndeliverable: ({ dialect }) =>
      PARSED_DIALECTS.includes(dialect) ? undefined : `the reference has no parser for ${dialect}`,
    variantsOf: scriptedVariants,
    batches: (cases) => [{ cases, dialects: PARSED_DIALECTS, open: () => openReference(settings) }],
  };
}

async function openReference(settings: RouteSettings): Promise<ReplayTarget> {
  const { fault, target, api } = settings;
  const model = new ScriptedModel();
  // In a run on several APIs, those that the fault does not affect are sound.
  const seeded = fault !== undefined && faultNamed(fault).apis.includes(api) ? fault : undefined;
  const server = await startReferenceServer({ backend: scriptedBackend(model), fault: seeded });
  return {
    endpoint: endpointOf({ target }, server.url),
    description: {
      name: fault ? `reference with the fault ${fault}` : 'reference',
      version: packageVersion(),
    },
    setupHint: 'This is a fault in callproof itself. Please report it.',
    stage: async (attempt) =>
      stageScript(model, target.model ?? attempt.request.model ?? SCRIPTED_MODEL_ID, attempt, settings),
    close: server.close,
  };
}
