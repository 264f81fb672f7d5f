import { expect, test } from 'vitest';
import { describeHarm, harmOfFault } from '../harness/judge/harm/harm.ts';
import { severityOf } from '../harness/judge/rule.ts';
import { idOn, RULE_DESCRIPTIONS, rulesFor } from '../harness/judge/rule-catalogue.ts';
import { FAULTS } from '../harness/reference/faults/faults.ts';
import { packagePath } from '../harness/support/package.ts';
import { API_NAMES, APIS } from '../harness/wire/apis.ts';

const INTRODUCTION = `# Rules

<!-- Generated from harness/judge/rules. To update: npx vitest run rule-reference -u -->

A rule judges the bytes of a response, in [\`callproof check\`](check.md) and in every replay. The \`prompt/*\` rules judge [what reached the model](prompts.md), in a replay that can see it.

| Level | Means | Reported as |
| --- | --- | --- |
| MUST | OpenAI's API description says so, or an official client breaks | An error, unless the rule says otherwise |
| SHOULD | OpenAI does it, or a popular client relies on it | A warning, unless the rule says otherwise |

A rule gives at most one error and one warning for a response: the first offending event, and how many more there are. A rule about the assembled turn binds every API, though an API may report it under an id of its own. A rule is silent when it lacks what it needs. The generation, which is what the model really wrote, is known in a replay.

## Measured harm

An error is a breach that breaks or misleads a real client. \`suites/real/clients.test.ts\` gives wrong replies to the clients below and compares what each hands its caller with what it hands over for the correct reply: errors, text, reasoning, calls, role, finish reason, and the input and output counts. The result is stored in \`harness/judge/harm/measured.json\`. Findings take their \`breaks\` and \`harms\` from there, and the test fails when that file or a severity disagrees with the clients.

| Client | Version | Read through |
| --- | --- | --- |
| \`openai-node\` | 6.49 and 7.79 | The stream helpers with strict tools, and \`create\` |
| \`openai-python\` | 3.76 | The same |
| \`anthropic-node\` | \`@anthropic-ai/sdk\` 1.25 | The stream helper, and \`create\` |
| \`ai-sdk\` | \`ai\` 7.1, \`@ai-sdk/openai\` 4.0, \`@ai-sdk/openai-compatible\` 3.0, \`@ai-sdk/anthropic\` 4.0 | \`streamText\` and \`generateText\` |
| \`langchain\` | \`@langchain/openai\` 1.8 | \`stream\` with the chunks joined, and \`invoke\` |

The wrong replies are each [seeded fault](faults.md), each Responses event and each Messages event but a delta left out or sent twice, and each field made wrong. A finding has the harm of the seeded fault that is most like it, so another form of the same breach may do more or less. Where no fault is like it, the finding makes no claim.

Severity departs from the measured harm in these places:

- Leaked markup, an undeclared tool and bad JSON arguments are warnings, since the model may be the cause. A replay knows, and fails the case on its expectation.
- No usage at all, an empty \`incomplete_details\` on a completed response, arguments or a summary without deltas, a part that repeats its first delta, and a refused reasoning field are warnings.
- On Messages, \`tool_use\` without a call is a warning, since Anthropic itself is reported to send it.
- A streamed text part without \`annotations\` is not reported, though LangChain throws on it.
- A message or reasoning item that is not closed whole is an error, since Codex builds its history from the done items.

### Fields

Each field of each event, item and part is measured missing, null, of another JSON type, and with a value that does not fit, such as an empty id. What harms a client is an error. A harmless wrong value is a warning. A harmless omission is not reported, unless a rule names that field.

To measure again, run \`npx vitest run --project real suites/real/clients -u\` twice: the first run rewrites the file, and the second judges with it.
`;

/** What each of the rule's faults does to the clients. */
function harmLines(id) {
  return [...FAULTS].flatMap(([name, { rule, summary, apis }]) => {
    const harms = [true, false].flatMap((streamed) =>
      apis.flatMap((api) => harmOfFault(api, streamed, name) ?? []),
    );
    if (rule !== id || harms.length === 0) return [];
    return `- ${summary}: ${describeHarm(Object.assign({}, ...harms.reverse()))?.replace(/^The/, 'the') ?? 'no client is harmed.'}`;
  });
}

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
    ...harmLines(rule.id),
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
