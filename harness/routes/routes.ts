import { CallproofError } from '../support/errors.ts';
import type { LiveTarget, Route, RouteSettings } from './route.ts';
import type { Access } from './target/endpoint.ts';
import type { RouteName, TargetSettings } from './target/settings.ts';

const ADAPTER_SETTINGS = [
  '$schema',
  'name',
  'via',
  'start',
  'env',
  'requires',
  'timeout',
  'start_timeout',
  'concurrency',
  'claims',
  'unsupported',
  'rules',
  'api_key_env',
];

interface RouteFacts {
  /** The settings that no other route takes. */
  settings: readonly (keyof TargetSettings)[];
  /** False if there is no HTTP, and so no API. */
  isServer?: boolean;
  /** What is wrong with these settings on this route. */
  problemWith(target: TargetSettings): string | undefined;
}

/** It puts the cases' emissions into the target. `open` loads its code, so a run pays only for the one it takes. */
interface ReplayEntry extends RouteFacts {
  delivers: 'emissions';
  open(settings: RouteSettings, signal: AbortSignal): Promise<Route>;
}

/** A real model writes what it likes, so only the scenarios' prompts are ours. */
interface LiveEntry extends RouteFacts {
  delivers: 'prompts';
  open(access: Access, signal: AbortSignal): Promise<LiveTarget>;
}

export const ROUTES = {
  reference: {
    delivers: 'emissions',
    settings: [],
    problemWith: ({ url, start, upstream_port }) =>
      (url ?? start) !== undefined || upstream_port
        ? 'To test a server of your own, say how to reach it, such as --via gateway.'
        : undefined,
    open: async (settings) => (await import('./reference-route.ts')).referenceRoute(settings),
  },
  gateway: {
    delivers: 'emissions',
    settings: [],
    problemWith: whyUnreachable,
    open: async (settings) => (await import('./gateway-route.ts')).gatewayRoute(settings),
  },
  puppet: {
    delivers: 'emissions',
    settings: ['like', 'chat_template', 'model_format', 'gpu'],
    problemWith: (target) =>
      target.gpu && !target.puppet?.plugin
        ? '--gpu goes only with a target that otherwise runs on a plug-in, such as vllm.'
        : whyUnreachable(target),
    open: async (settings, signal) =>
      (await import('./puppet/puppet-route.ts')).puppetRoute(settings, signal),
  },
  adapter: {
    delivers: 'emissions',
    settings: [],
    isServer: false,
    problemWith(target) {
      const stray = Object.keys(target).find((setting) => !ADAPTER_SETTINGS.includes(setting));
      if (stray !== undefined) return `An adapter is no server, so it takes no "${stray}". Leave that out.`;
      return target.start === undefined
        ? "--via adapter needs --start 'COMMAND', which runs the adapter."
        : undefined;
    },
    open: async (settings, signal) =>
      (await import('./adapter/adapter-route.ts')).adapterRoute(settings, signal),
  },
  live: {
    delivers: 'prompts',
    settings: ['gguf', 'repeat', 'max_tokens', 'request_budget', 'token_budget'],
    problemWith(target) {
      if (target.gguf === undefined) return whyUnreachable(target);
      const isOutside = (target.url ?? target.start) !== undefined;
      return isOutside
        ? '--gguf runs the model in the reference, so it cannot go with --url or --start.'
        : undefined;
    },
    open: async (access, signal) => (await import('./live-route.ts')).openLiveTarget(access, signal),
  },
} satisfies Record<RouteName, ReplayEntry | LiveEntry>;

export const ROUTE_NAMES = Object.keys(ROUTES) as RouteName[];

export function routeOf({ via = 'reference' }: TargetSettings): ReplayEntry | LiveEntry {
  return ROUTES[via];
}

export async function createRoute(settings: RouteSettings, signal: AbortSignal): Promise<Route> {
  const entry = routeOf(settings.target);
  if (entry.delivers === 'emissions') return entry.open(settings, signal);
  throw new CallproofError(
    'usage',
    `--via ${settings.target.via} cannot deliver an emission, so it goes only with run.`,
  );
}

/** A setting that belongs to another route, or what this one finds wrong. */
export function routeProblem(target: TargetSettings): string | undefined {
  const route = routeOf(target);
  for (const [name, other] of Object.entries(ROUTES)) {
    const stray =
      other === route ? undefined : other.settings.find((setting) => target[setting] !== undefined);
    if (stray) return `--${stray.replace('_', '-')} goes only with --via ${name}.`;
  }
  return route.problemWith(target);
}

function whyUnreachable(target: TargetSettings): string | undefined {
  const { via, url, start } = target;
  if (url === undefined) {
    if (start === undefined) return `--via ${via} needs --url for a running target, or --start 'COMMAND'.`;
    return JSON.stringify(target).includes('{port}')
      ? undefined
      : 'Put {port} where the --start command takes its port, or give its --url.';
  }
  const address = start === undefined ? url : url.replace('{port}', '1');
  const parsed = URL.canParse(address) ? new URL(address) : undefined;
  if (parsed?.protocol !== 'http:' && parsed?.protocol !== 'https:')
    return '--url must be an API base such as http://127.0.0.1:8080/v1.';
  return parsed.username || parsed.password
    ? '--url must hold no password. Put an API key in CALLPROOF_API_KEY.'
    : undefined;
}
