import { type Case, NO_STOP_REQUEST } from '../corpus/case.ts';
import { SCRIPTED_MODEL_ID, ScriptedModel } from '../upstream/scripted-model.ts';
import { startUpstream } from '../upstream/start-upstream.ts';
import type { ReplayTarget, Route, RouteSettings } from './route.ts';
import { scriptedVariants, stageScript } from './scripted.ts';
import { firstListedModel, openServer } from './target/server.ts';
import { DEFAULT_UPSTREAM_PORT } from './target/settings.ts';

export function gatewayRoute(settings: RouteSettings): Route {
  return {
    name: 'gateway',
    defaultClaims: 'nothing',
    // Which of several cases brought a gateway down can be told only by starting it again.
    concurrency: settings.target.start === undefined ? 1 : 4,
    whyUndeliverable,
    variantsOf: scriptedVariants,
    batches: (cases) => [
      { cases, dialects: [...settings.dialects.keys()], open: (signal) => openGateway(settings, signal) },
    ],
  };
}

function whyUndeliverable({ steps }: Case): string | undefined {
  const emissions = steps.flatMap(({ emission, retry }) => (retry ? [emission, retry] : [emission]));
  for (const { snapshots, reasoning_open, end } of emissions) {
    if (snapshots) return 'an upstream sends deltas, not snapshots';
    if (reasoning_open) return 'a gateway cannot know that the prompt opened the reasoning block';
    if (end === 'cancel') return NO_STOP_REQUEST;
  }
  return undefined;
}

async function openGateway(settings: RouteSettings, signal: AbortSignal): Promise<ReplayTarget> {
  const { target } = settings;
  const model = new ScriptedModel();
  const port = target.upstream_port ?? (target.start ? 0 : DEFAULT_UPSTREAM_PORT);
  const upstream = await startUpstream(model, { port, modelId: target.model });
  const server = await openServer(settings, { upstream: upstream.url }, signal).catch(
    async (error: unknown) => {
      await upstream.close();
      throw error;
    },
  );
  const modelId = target.model ?? (await firstListedModel(server.endpoint)) ?? SCRIPTED_MODEL_ID;
  return {
    endpoint: server.endpoint,
    description: { name: target.name ?? 'gateway', version: server.version, model: modelId },
    setupHint: target.start
      ? `Check that the gateway sends the model "${modelId}" (--model) to {upstream}. Its log is ${settings.logPath}.`
      : `Check that the gateway is running, that --url is its API base (most end in /v1), and that it sends the model "${modelId}" (--model) to ${upstream.url} (--upstream-port).`,
    // A gateway that lists a model of its own knows no other. One that shows ours passes any id on.
    stage: async (attempt) => {
      const takesAnyId = !target.model && modelId === SCRIPTED_MODEL_ID;
      return stageScript(model, (takesAnyId && attempt.request.model) || modelId, attempt, settings);
    },
    restart: server.restart,
    async close() {
      await server.close();
      await upstream.close();
    },
  };
}
