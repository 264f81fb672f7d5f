import { CallproofError } from '../support/errors.ts';
import type { Route, RouteSettings } from './route.ts';
import type { RouteName } from './target/settings.ts';

type RouteMaker = (settings: RouteSettings, signal: AbortSignal) => Route | Promise<Route>;

// A run loads only the route that it takes.
const ROUTES: Record<Exclude<RouteName, 'live'>, () => Promise<RouteMaker>> = {
  reference: async () => (await import('./reference-route.ts')).referenceRoute,
  gateway: async () => (await import('./gateway-route.ts')).gatewayRoute,
  puppet: async () => (await import('./puppet/puppet-route.ts')).puppetRoute,
  adapter: async () => (await import('./adapter/adapter-route.ts')).adapterRoute,
};

export async function createRoute(settings: RouteSettings, signal: AbortSignal): Promise<Route> {
  const { via = 'reference' } = settings.target;
  if (via === 'live')
    throw new CallproofError('usage', '--via live cannot deliver an emission, so it goes only with run.');
  return (await ROUTES[via]())(settings, signal);
}
