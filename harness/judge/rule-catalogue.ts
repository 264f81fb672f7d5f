import { API_NAMES, type ApiName } from '../wire/apis.ts';
import type { Finding } from './finding.ts';
import { shapedChat } from './harm/chat-shapes.ts';
import { shapedMessages } from './harm/messages-shapes.ts';
import { shapedResponses } from './harm/responses-shapes.ts';
import { findMisfits, type Shaped } from './harm/shape.ts';
import type { RuleSummary } from './judgement.ts';
import type { Facts, FactsOf, Rule, RuleDescription } from './rule.ts';
import { CHAT_RULES } from './rules/chat-rules.ts';
import { MESSAGES_RULES } from './rules/messages-rules.ts';
import { PROMPT_RULES } from './rules/prompt-rules.ts';
import { requestAccepted } from './rules/request/accepted.ts';
import { RESPONSES_RULES } from './rules/responses-rules.ts';
import { EXCHANGE_RULES, TURN_RULES } from './rules/shared-rules.ts';
import { streamIncremental } from './rules/stream/incremental.ts';
import { streamIsolated } from './rules/stream/isolated.ts';
import { streamMatchesNonStream } from './rules/stream/matches-non-stream.ts';
import { usageRelayed } from './rules/usage/relayed.ts';

const OWN_RULES: { [Name in ApiName]: readonly Rule<FactsOf<Name>>[] } = {
  chat: CHAT_RULES,
  responses: RESPONSES_RULES,
  messages: MESSAGES_RULES,
};

const SHAPED: { [Name in ApiName]: (facts: FactsOf<Name>) => Iterable<Shaped> } = {
  chat: shapedChat,
  responses: shapedResponses,
  messages: shapedMessages,
};

export function misfitsOf(facts: Facts): Facts['misfits'] {
  const { api } = facts.exchange;
  return findMisfits(api, (SHAPED[api] as (facts: Facts) => Iterable<Shaped>)(facts), facts.forClient);
}

const APPLIED = new Map(
  API_NAMES.map((api) => {
    // Each is only ever given the facts of its own API.
    const own = OWN_RULES[api] as readonly Rule[];
    const isKept = (rule: Rule): boolean => !own.some(({ replaces }) => replaces?.includes(rule));
    return [api, [...EXCHANGE_RULES.filter(isKept), ...own, ...TURN_RULES.filter(isKept)]];
  }),
);

export function rulesFor(api: ApiName): readonly Rule[] {
  return APPLIED.get(api) ?? [];
}

const BY_ID = new Map<string, RuleDescription>(
  [
    ...[...APPLIED.values()].flat(),
    ...PROMPT_RULES,
    streamMatchesNonStream,
    streamIncremental,
    streamIsolated,
    usageRelayed,
    requestAccepted,
  ].map((rule) => [rule.id, rule]),
);

/** Every rule of every API, by id. */
export const RULE_DESCRIPTIONS: readonly RuleDescription[] = [...BY_ID.values()].sort((a, b) =>
  a.id < b.id ? -1 : 1,
);

/** The id under which an API reports a rule that binds them all. */
export function idOn(api: ApiName, id: string): string {
  return rulesFor(api).find(({ replaces }) => replaces?.some((rule) => rule.id === id))?.id ?? id;
}

/** The reverse, for telling kinds of finding apart without knowing an API. Of several it gives the first. */
export function generalId(id: string): string {
  return BY_ID.get(id)?.replaces?.[0]?.id ?? id;
}

/** The finding shows that a refused request was one that the target had to serve. */
export function blamesRefusal({ rule, severity }: Finding): boolean {
  return severity === 'error' && isAboutRefusal(rule);
}

export function isAboutRefusal(rule: string): boolean {
  return generalId(rule).startsWith('request/');
}

export const RULE_SUMMARIES: readonly RuleSummary[] = RULE_DESCRIPTIONS.map(({ id, level, statement }) => ({
  id,
  level,
  statement,
}));
