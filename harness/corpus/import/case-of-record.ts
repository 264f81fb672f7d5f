import { type JsonObject, parseJson } from '../../support/json.ts';
import { schemaChecker } from '../../support/schema-checker.ts';
import { toolName } from '../../wire/chat-request.ts';
import { checkChatRequest } from '../../wire/check-chat-request.ts';
import type { Origin } from '../case.ts';
import type { Dialect } from '../dialect.ts';
import { dialectOfRecord } from './dialect-of-record.ts';
import { RECORD_SCHEMA } from './imported-record.schema.ts';
import type { ImportedRecord } from './imported-record.ts';
import { outcomesOfRecord } from './outcomes-of-record.ts';

const checkRecord = schemaChecker(RECORD_SCHEMA);
const ORIGINS = new Map<string, Origin>([
  ['recorded', 'captured'],
  ['bug_report', 'reconstructed'],
]);
const OFF_GRAMMAR_TAGS = ['malformed', 'x-policy'];

type Conversion = { id: string; testCase: JsonObject } | { id?: string; reason: string };

/** `prompts`: the usual end of each model's prompt, where the family's file gives it. */
export function caseOfRecord(
  line: string,
  prompts: ReadonlyMap<string, string>,
  dialects: ReadonlyMap<string, Dialect>,
): Conversion {
  const value = parseJson(line);
  if (value === undefined) return { reason: 'the line is not JSON' };
  const problem = checkRecord(value);
  if (problem) return { reason: `it is not a fixture: ${problem.message}` };
  const record = value as ImportedRecord;
  const { id, family, models, provenance, tools, tags = [], expected_error } = record;
  const dialect = dialects.get(dialectOfRecord(record) ?? '');
  if (!dialect) return { id, reason: `no dialect is known for ${models[0]} of the family ${family}` };
  const reason = whyUnconvertible(record);
  if (reason) return { id, reason };

  const prompt = record.generation_prompt ?? prompts.get(models[0]);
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
  const isCut = record.finish ? record.finish.reason === 'length' : tags.includes('truncated');
  const isOffGrammar = expected_error || isCut || tags.some((tag) => OFF_GRAMMAR_TAGS.includes(tag));
  const outcomes = outcomesOfRecord(record, line);
  const testCase = {
    title: id.slice(family.length + 1).replaceAll('-', ' '),
    note: [record.notes, expected_error?.reason].filter(Boolean).join('\n') || undefined,
    dialect: dialect.name,
    level: isOffGrammar ? 'recovery' : 'parse',
    origin: ORIGINS.get(provenance.kind) ?? 'constructed',
    source: provenance.source_url,
    provenance: { imported_from: 'canitoolcall', fixture: id, ...provenance, models, tags },
    request: tools.length > 0 ? { tools } : undefined,
    emission: {
      text: record.raw_output,
      ...(isOpen && { reasoning_open: true }),
      ...(isCut && { end: 'length' }),
    },
    expect: outcomes.length === 1 ? outcomes[0] : outcomes,
  };
  return { id, testCase };
}

function whyUnconvertible({ id, family, tools, assumes = [], expected }: ImportedRecord): string | undefined {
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
