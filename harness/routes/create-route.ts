import { gatewayRoute } from './gateway-route.ts';
import { referenceRoute } from './reference-route.ts';
import type { Route } from './route.ts';
import type { RouteSettings } from './route-settings.ts';
import type { RouteName } from './target/target-settings.ts';

const ROUTES: Record<RouteName, (settings: RouteSettings) => Route> = {
  reference: referenceRoute,
  gateway: gatewayRoute,
};

export function createRoute(settings: RouteSettings): Route {
  return ROUTES[settings.target.via ?? 'reference'](settings);
}
