import { parseDocument } from 'yaml';
import { type JsonObject, parseJson } from '../../support/json.ts';
import { type Fitting, schemaChecker } from '../../support/schema-checker.ts';
import { checkChatRequest, type Tool, toolName } from '../../wire/chat-request.ts';
import type { Origin } from '../case.ts';
import type { Dialect } from '../dialect.ts';
import { exactJsonAt } from '../exact-json-at.ts';
import { FIXTURE_SCHEMA } from './fixture.schema.ts';

/** One line of a canitoolcall fixture file, as far as it is read. */
interface Fixture extends Omit<Fitting<Omit<typeof FIXTURE_SCHEMA, 'anyOf'>>, 'provenance'> {
  models: [string, ...string[]];
  provenance: { kind: string; source_url: string; license: string };
  tools: Tool[];
}

const checkFixture = schemaChecker(FIXTURE_SCHEMA);
const ORIGINS = new Map<string, Origin>([
  ['recorded', 'captured'],
  ['bug_report', 'reconstructed'],
]);
const OFF_GRAMMAR_TAGS = ['malformed', 'x-policy'];

type Conversion = { id: string; testCase: JsonObject } | { id?: string; reason: string };

/** `prompts`: the usual end of each model's prompt, where the family's file gives it. */
export function caseOfFixture(
  line: string,
  prompts: ReadonlyMap<string, string>,
  dialects: ReadonlyMap<string, Dialect>,
): Conversion {
  const value = parseJson(line);
  if (value === undefined) return { reason: 'the line is not JSON' };
  const problem = checkFixture(value);
  if (problem) return { reason: `it is not a fixture: ${problem.message}` };
  const fixture = value as Fixture;
  const { id, family, models, provenance, tools, tags = [], expected_error } = fixture;
  const dialect = dialects.get(dialectOfFixture(fixture) ?? '');
  if (!dialect) return { id, reason: `no dialect is known for ${models[0]} of the family ${family}` };
  const reason = whyUnconvertible(fixture);
  if (reason) return { id, reason };

  const prompt = fixture.generation_prompt ?? prompts.get(models[0]);
  if (
    prompt === undefined &&
    dialect.reasoning &&
    prompts.size === 0 &&
    !tags.includes('reasoning-prefilled')
  ) {
    return {
      id,
      reason: 'it has no generation_prompt, and no family.json lies beside it to give the usual one',
    };
  }
  const isOpen =
    prompt === undefined ? tags.includes('reasoning-prefilled') : opensReasoning(prompt, dialect);
  const isCut = fixture.finish ? fixture.finish.reason === 'length' : tags.includes('truncated');
  const isOffGrammar = expected_error || isCut || tags.some((tag) => OFF_GRAMMAR_TAGS.includes(tag));
  const outcomes = outcomesOfFixture(fixture, line);
  const testCase = {
    title: id.slice(family.length + 1).replaceAll('-', ' '),
    note: [fixture.notes, expected_error?.reason].filter(Boolean).join('\n') || undefined,
    dialect: dialect.name,
    level: isOffGrammar ? 'recovery' : 'parse',
    origin: ORIGINS.get(provenance.kind) ?? 'constructed',
    source: provenance.source_url,
    provenance: { imported_from: 'canitoolcall', fixture: id, ...provenance, models, tags },
    request: tools.length > 0 ? { tools } : undefined,
    emission: {
      text: fixture.raw_output,
      ...(isOpen && { reasoning_open: true }),
      ...(isCut && { end: 'length' }),
    },
    expect: outcomes.length === 1 ? outcomes[0] : outcomes,
  };
  return { id, testCase };
}

function whyUnconvertible({ id, family, tools, assumes = [], expected }: Fixture): string | undefined {
  if (!id.startsWith(`${family}/`)) return `its id does not begin with its family, ${family}`;
  if (id.endsWith('/dialect')) return 'a file named dialect.yaml is no case';
  if (assumes.length > 0) return `it assumes ${assumes.join(' and ')}, which no route arranges`;
  const problem = checkChatRequest({ tools });
  if (problem) return `its ${problem.message}`;
  const declared = tools.map(toolName);
  const stranger = expected?.tool_calls.find(({ name }) => !declared.includes(name));
  return (
    stranger &&
    `it expects a call to the undeclared tool "${stranger.name}", which callproof holds to be text`
  );
}

function opensReasoning(prompt: string, { reasoning }: Dialect): boolean {
  return reasoning !== undefined && prompt.trimEnd().endsWith(reasoning.open);
}

const ANY = /./;

// A family may span several dialects. A model that fits no pattern is refused, never guessed at.
const FAMILIES: Record<string, [model: RegExp, dialect: string][]> = {
  deepseek: [
    [/V4\.1(?!\d)/i, 'deepseek-v4.1'],
    [/V4(?![.\d])/i, 'deepseek-v4'],
    [/V3\.2(?!\d|-Exp)/i, 'deepseek-v3.2'],
    [/V3\.1(?!\d)|V3\.2-Exp/i, 'deepseek-v3.1'],
    [/V3(?![.\d])|R1/i, 'deepseek-v3'],
  ],
  gemma4: [[ANY, 'gemma4']],
  glm: [
    [/GLM-4\.[56]/i, 'glm-4.5'],
    [/GLM-(4\.7|5)/i, 'glm-4.7'],
  ],
  'gpt-oss': [[ANY, 'harmony']],
  kimi: [
    [/Kimi-K2/i, 'kimi-k2'],
    [/Kimi-K3/i, 'kimi-k3'],
  ],
  llama: [
    [/Llama-3/i, 'llama3-json'],
    [/Llama-4/i, 'pythonic'],
  ],
  minimax: [
    [/MiniMax-M2/i, 'minimax-m2'],
    [/MiniMax-M3/i, 'minimax-m3'],
  ],
  mistral: [
    [/7B-Instruct-v0\.3|Nemo|Ministral-8B/i, 'mistral-json'],
    [/Magistral|Devstral|Ministral-3-|Small-(3\.2|4)|Medium-3/i, 'mistral-args'],
  ],
  nemotron: [[/Nemotron-3/i, 'qwen3-xml']],
  'qwen3-hermes': [[ANY, 'hermes']],
  'qwen3-xml': [[ANY, 'qwen3-xml']],
};

/** A family that is not listed stands for the dialect of the same name, if there is one. */
function dialectOfFixture({ family, models }: Fixture): string | undefined {
  if (!Object.hasOwn(FAMILIES, family)) return family;
  return FAMILIES[family]?.find(([model]) => model.test(models[0]))?.[1];
}

const DIGITS_A_DOUBLE_MAY_LOSE = /[:,[]\s*-?[\d.]{16}/;

/** The case's `expect`. `line` is the fixture as written, which has every digit of its numbers. */
function outcomesOfFixture(fixture: Fixture, line: string): JsonObject[] {
  const { expected, expected_error, raw_output } = fixture;
  if (expected) {
    const document = DIGITS_A_DOUBLE_MAY_LOSE.test(line) && parseDocument(line, { uniqueKeys: false });
    const calls = expected.tool_calls.map(({ name, arguments: rounded }, index) => ({
      name,
      arguments: document
        ? exactJsonAt({ document, value: fixture }, ['expected', 'tool_calls', index, 'arguments'])
        : rounded,
    }));
    return [
      {
        ...texts(expected.content, expected.reasoning_content),
        ...(calls.length > 0 && { tool_calls: calls }),
      },
    ];
  }

  const accept = expected_error?.accept ?? [];
  const takesAnyText = accept.includes('no_tool_calls');
  return [
    ...(takesAnyText || accept.includes('content_passthrough') ? [texts(raw_output)] : []),
    ...(takesAnyText ? [{ any_text: true }] : []),
    ...(accept.includes('exception') ? [{ error: true }] : []),
  ];
}

function texts(content?: string | null, reasoning?: string | null): JsonObject {
  return { content: content || null, ...(reasoning && { reasoning }) };
}
