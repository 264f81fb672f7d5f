import type { Case } from '../corpus/case.ts';
import { type ProfiledClient, profileOf } from '../judge/harm/client-profiles.ts';
import { CLIENTS } from '../judge/harm/harm.ts';
import { featuresOf } from '../judge/request-features.ts';
import type { TargetSettings } from '../routes/target/settings.ts';
import { CallproofError } from '../support/errors.ts';
import { globMatcher } from '../support/glob.ts';
import { APIS, type ApiName } from '../wire/apis.ts';

const SHAPES = 'requests/';

/** The APIs that the user named, if the client speaks them, or else its usual one. */
export function apisFor(client: ProfiledClient, named: readonly ApiName[]): readonly ApiName[] {
  const { apis } = profileOf(client);
  const foreign = named.find((api) => !apis.includes(api));
  if (foreign) {
    throw new CallproofError(
      'usage',
      `--client ${client} does not speak ${APIS[foreign].title}. Leave --api out, or give ${apis.join(' or ')}.`,
    );
  }
  return named.length > 0 ? named : [apis[0]];
}

/** A client sends what it sends, whatever a target file says that the target lacks. */
export function targetFor(client: ProfiledClient, target: TargetSettings): TargetSettings {
  const { sends } = profileOf(client);
  return { ...target, unsupported: target.unsupported?.filter((feature) => !sends.includes(feature)) };
}

/** The cases or scenarios whose request this client can send, in the modes in which it does. */
export function sentBy<Item extends Pick<Case, 'id' | 'request' | 'modes'> & { api?: ApiName }>(
  client: ProfiledClient | undefined,
  apis: readonly ApiName[],
  items: Item[],
): Item[] {
  if (!client) return items;
  const { modes, sends, retracts = [], writes, session } = profileOf(client);
  const shapes = (writes?.requests ?? []).map((glob) => globMatcher(SHAPES + glob));
  function isSent({ id, api, request }: Item): boolean {
    if (api && !apis.includes(api)) return false;
    if (!writes || id === session) return true;
    if (id.startsWith(SHAPES) && !shapes.some((matches) => matches(id))) return false;
    const { parallel_tool_calls: allowsSeveral, ...rest } = request;
    // `true` is the API's default, which cases state for the sake of servers that have another.
    if (allowsSeveral === false && !writes.features.includes('parallel_tool_calls')) return false;
    return [...featuresOf(rest).optional].every((feature) =>
      [...sends, ...retracts, ...writes.features].includes(feature),
    );
  }
  const sent = items
    .filter(isSent)
    .map((item) => ({ ...item, modes: item.modes.filter((mode) => modes.includes(mode)) }))
    .filter((item) => item.modes.length > 0);
  if (sent.length === 0)
    throw new CallproofError(
      'usage',
      `No case is left: ${CLIENTS[client]} never sends the selected requests.`,
    );
  return sent;
}
