import { CallproofError } from '../support/callproof-error.ts';
import { adapterRoute } from './adapter/adapter-route.ts';
import { gatewayRoute } from './gateway-route.ts';
import { puppetRoute } from './puppet/puppet-route.ts';
import { referenceRoute } from './reference-route.ts';
import type { Route } from './route.ts';
import type { RouteSettings } from './route-settings.ts';
import type { RouteName } from './target/target-settings.ts';

const ROUTES: Record<
  Exclude<RouteName, 'live'>,
  (settings: RouteSettings, signal: AbortSignal) => Route | Promise<Route>
> = {
  reference: referenceRoute,
  gateway: gatewayRoute,
  puppet: puppetRoute,
  adapter: adapterRoute,
};

export async function createRoute(settings: RouteSettings, signal: AbortSignal): Promise<Route> {
  const { via = 'reference' } = settings.target;
  if (via === 'live')
    throw new CallproofError('usage', '--via live cannot deliver an emission, so it goes only with run.');
  return ROUTES[via](settings, signal);
}
