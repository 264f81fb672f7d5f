import { expect, test } from 'vitest';
import { packagePath } from '../support/package.ts';
import { API_NAMES, APIS } from '../wire/apis.ts';
import { severityOf } from './rule.ts';
import { idOn, RULE_DESCRIPTIONS, rulesFor } from './rule-catalogue.ts';

const INTRODUCTION = `# Rules

<!-- Generated from harness/judge/rules. To update: npx vitest run rule-reference -u -->

A rule judges the bytes of a response, in [\`callproof check\`](check.md) and in every replay.

| Level | Means | Reported as |
| --- | --- | --- |
| MUST | OpenAI's API description says so, or an official client breaks | An error, unless the rule says otherwise |
| SHOULD | OpenAI does it, or a popular client relies on it | A warning, unless the rule says otherwise |

A rule gives at most one error and one warning for a response: the first offending event, and how many more there are. A rule about the assembled turn binds every API, though an API may report it under an id of its own. A rule is silent when it lacks what it needs. The generation, which is what the model really wrote, is known in a replay.

The notes on clients describe openai-node 6.49 and 7.79 and openai-python 2.29 (mostly their stream helpers), the AI SDK's \`@ai-sdk/openai-compatible\` 2.0 and 3.0 and \`@ai-sdk/openai\` 3.0 and 4.0, and \`@langchain/openai\` 1.5 and 1.8, each given constructed replies from a local server. The rules on tool choice, limits, stop sequences, formats and requests rest on the wording of the API description alone.
`;

function entry(rule) {
  const bound = API_NAMES.filter((api) => rulesFor(api).some(({ id }) => id === idOn(api, rule.id)));
  const renamed = bound
    .filter((api) => idOn(api, rule.id) !== rule.id)
    .map((api) => `, on ${APIS[api].title} as \`${idOn(api, rule.id)}\``);
  const apis = (bound.length === 1 ? APIS[bound[0]].title : 'every API') + renamed.join('');
  const needs = rule.needs ? ` · needs the ${rule.needs.join(' and the ')}` : '';
  return [
    `### ${rule.id}\n\n${rule.statement}\n`,
    `- ${rule.level} · ${severityOf(rule)} · ${apis}${needs}`,
    `- Basis: ${rule.evidence}`,
    ...(rule.breaks ? [`- Clients: ${rule.breaks}`] : []),
    '',
  ].join('\n');
}

test('docs/rules.md is up to date', async () => {
  const prefixes = [...new Set(RULE_DESCRIPTIONS.map(({ id }) => id.split('/')[0]))];
  const sections = prefixes.flatMap((prefix) => [
    `## ${prefix}\n`,
    ...RULE_DESCRIPTIONS.filter(({ id }) => id.startsWith(`${prefix}/`)).map(entry),
  ]);
  const contents = `${prefixes.map((prefix) => `[${prefix}](#${prefix})`).join(' · ')}\n`;
  await expect([INTRODUCTION, contents, ...sections].join('\n')).toMatchFileSnapshot(
    packagePath('docs/rules.md'),
  );
});
