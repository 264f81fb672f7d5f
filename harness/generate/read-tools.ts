import { Ajv } from 'ajv';
import { dataFileReader } from '../support/data-file.ts';
import { CallproofError } from '../support/errors.ts';
import { asObject, isObject, type JsonObject, withoutAbsent } from '../support/json.ts';
import { excerpt } from '../support/text.ts';
import { checkChatRequest, type FunctionTool } from '../wire/chat-request.ts';

const MOST_TOOLS = 1000;
const SCHEMA_FIELDS = ['parameters', 'input_schema', 'inputSchema'];
const FORMS =
  '--tools takes an OpenAI or Anthropic tool list, an MCP tools/list reply, or a saved request, as JSON or YAML.';

const readAnyData = dataFileReader<unknown>({});

export interface OwnTools {
  tools: FunctionTool[];
  /** The tools that have no schema to make calls from: freeform ones, and those that a provider runs itself. */
  passedOver: string[];
}

export function readTools(path: string): OwnTools {
  const { value, errorAt } = readAnyData(path);
  const at = [
    [],
    ['tools'],
    ['result', 'tools'],
    ['request', 'tools'],
    ['body', 'tools'],
    ['functions'],
  ].find((steps) => Array.isArray(steps.reduce((inner, step) => asObject(inner)[step], value)));
  const isLone = isObject(value) && ['function', ...SCHEMA_FIELDS].some((field) => field in value);
  if (!at && !isLone) throw new CallproofError('file', `${path}: no list of tools was found. ${FORMS}`);
  const entries = (at?.reduce((inner, step) => asObject(inner)[step], value) ?? [value]) as unknown[];
  if (entries.length > MOST_TOOLS)
    throw new CallproofError('file', `${path}: more than the limit of ${MOST_TOOLS} tools`);

  const tools = new Map<string, FunctionTool>();
  const passedOver: string[] = [];
  const ajv = new Ajv({ strict: false, validateFormats: false });
  for (const [index, written] of entries.entries()) {
    const refuse = (message: string): CallproofError =>
      errorAt([...(at ?? []), index], `tool ${index + 1} ${message}`);
    if (!isObject(written)) throw refuse(`is not an object. ${FORMS}`);
    const entry = isObject(written.function) ? written.function : written;
    const [field, other] = SCHEMA_FIELDS.filter((name) => entry[name] !== undefined && entry[name] !== null);
    if (!field && typeof written.type === 'string' && written.type !== 'function') {
      passedOver.push(String(entry.name ?? asObject(written.custom).name ?? written.type));
      continue;
    }
    const { name, description, strict } = entry;
    if (typeof name !== 'string' || name === '') throw refuse(`has no "name". ${FORMS}`);
    if (other) throw refuse(`has both "${field}" and "${other}". Keep one`);
    if (field && !isObject(entry[field]))
      throw refuse(`has a value of "${field}" that is not a JSON Schema object`);
    // A server may rightly refuse such a schema, and must not be blamed for that.
    if (field && !ajv.validateSchema({ ...asObject(entry[field]), $schema: undefined }))
      throw refuse(
        `has no valid JSON Schema: ${ajv.errorsText(ajv.errors?.slice(0, 1), { dataVar: field })}`,
      );
    // Under a mistyped field, the tool would be tested as one with no arguments.
    const stray = Object.keys(entry).find(
      (key) => key !== 'outputSchema' && isObject(asObject(entry[key]).properties),
    );
    if (!field && stray) throw refuse(`has its schema under ${excerpt(stray)}. Name that "parameters"`);
    if (tools.has(name)) throw refuse(`repeats the name ${excerpt(name)}`);
    const fields: JsonObject = withoutAbsent({
      name,
      description,
      parameters: field && entry[field],
      strict,
    });
    const tool = { type: 'function', function: fields } as FunctionTool;
    const problem = checkChatRequest({ tools: [tool] });
    if (problem) throw refuse(`is malformed: ${problem.message}`);
    tools.set(name, tool);
  }
  if (tools.size === 0)
    throw new CallproofError('file', `${path}: the list holds no function tool. ${FORMS}`);
  return { tools: [...tools.values()], passedOver };
}

export function passedOverLines({ passedOver }: OwnTools): string[] {
  return passedOver.length > 0
    ? [`Passed over, since they are not function tools: ${passedOver.join(', ')}.`]
    : [];
}
