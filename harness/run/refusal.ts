import { skipped, type Unjudged } from '../judge/finding.ts';
import { type ProfiledClient, profileOf } from '../judge/harm/client-profiles.ts';
import { CLIENTS, describeHarm } from '../judge/harm/harm.ts';
import { type Features, featuresOf, tellingFeatures, unsupportedFeature } from '../judge/request-features.ts';
import { blamesRefusal } from '../judge/rule-catalogue.ts';
import { requestAccepted } from '../judge/rules/request/accepted.ts';
import { APIS } from '../wire/apis.ts';
import type { ChatRequest } from '../wire/chat-request.ts';
import { isInOwnForm } from '../wire/own-request.ts';
import { type Answer, firmFindings, type Ruling, whyNoCompletion } from './answer.ts';
import type { RunOptions, Session } from './loop.ts';

const PAYLOAD_TOO_LARGE = 413;
const OUT_OF_ROOM = /context.{0,12}(length|size|window)|prompt is too long/i;

/**
 * What a refusal means from a target whose plain request still works. `asked` is the case's own request: what
 * the route and the user add to it is in the plain request too.
 */
export function ruleOnRefusal(
  answer: Answer,
  asked: ChatRequest,
  { unsupported, forClient }: Pick<Session, 'unsupported' | 'forClient'>,
): Omit<Ruling, 'answer'> {
  const trouble = whyNoCompletion(answer);
  const listed = unsupportedFeature(asked, unsupported);
  if (listed !== undefined) return { findings: [], unjudged: notSupported(listed) };

  const found = firmFindings(answer);
  const features = featuresOf(asked);
  const { coreFeatures } = APIS[answer.exchange.api];
  const optional = [...features.optional].filter((name) => !coreFeatures?.includes(name));
  // How much a model can read is its owner's choice.
  if (answer.exchange.status === PAYLOAD_TOO_LARGE || OUT_OF_ROOM.test(trouble ?? ''))
    optional.push('its length');
  const clientsOwn = forClient && ruleForClient(forClient, features, optional, trouble);
  if (clientsOwn) return clientsOwn;
  if (optional.length > 0) {
    if (found.some(blamesRefusal)) return { findings: found };
    return {
      findings: [],
      unjudged: skipped('refused', `refused (${trouble}). Optional in this request: ${optional.join(', ')}`),
    };
  }
  const telling = tellingFeatures(features).join(', ');
  const advice =
    telling &&
    ` If that is meant, list the feature under "unsupported" in a target file. It uses: ${telling}.`;
  const rule = requestAccepted.id;
  const breaks = 'Every client throws, and the model is never asked.';
  const message = `Expected a request with only core features to be served, but got ${trouble?.replace(/\.$/, '')}.${advice}`;
  return {
    findings: [
      { rule, severity: 'error', message, event: answer.judgement.turn.error?.event, breaks },
      ...found,
    ],
  };
}

/** To one client, a feature that it always sends is not optional, unless it can do without. */
function ruleForClient(
  client: ProfiledClient,
  features: Features,
  optional: readonly string[],
  trouble = '',
): Omit<Ruling, 'answer'> | undefined {
  const { sends, retracts = [] } = profileOf(client);
  const retracted = retracts.filter((name) => features.optional.has(name)).join(' and ');
  if (retracted) {
    const reason = `refused (${trouble}). ${CLIENTS[client]} then asks again without ${retracted}`;
    return { findings: [], unjudged: skipped('refused', reason) };
  }
  if (optional.length === 0 || !optional.every((name) => sends.includes(name))) return undefined;
  const message = `Its own kind of request gets ${trouble.replace(/\.$/, '')}. It uses: ${optional.join(', ')}.`;
  const breaks = describeHarm({ [client]: 'gets an error, and the model is never asked' });
  return { findings: [{ rule: requestAccepted.id, severity: 'error', message, breaks, harms: [client] }] };
}

/** The skip of a request that is not worth sending to this target in this API. */
export function unsendable(
  request: ChatRequest,
  { api, target }: Pick<RunOptions, 'api' | 'target'>,
): Unjudged | undefined {
  const listed = unsupportedFeature(request, target.unsupported ?? []);
  if (listed !== undefined) return notSupported(listed);
  const reason = isInOwnForm(request) ? undefined : APIS[api].whyInexpressible(request);
  return reason === undefined ? undefined : skipped('inexpressible', reason);
}

function notSupported(feature: string): Unjudged {
  return skipped('unsupported', `the target does not support "${feature}"`);
}
