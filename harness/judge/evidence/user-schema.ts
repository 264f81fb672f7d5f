import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import { isObject, stringify } from '../../support/json.ts';

const MAX_CACHED = 200;
// These can take more than linear time, or differ between validators.
const IGNORED_KEYWORDS = ['pattern', 'multipleOf', 'uniqueItems'];
const IGNORED = new RegExp(`"(${IGNORED_KEYWORDS.join('|')}|format)":`);
// Under these, ignoring a keyword could turn a value that fits into one that does not.
const NEGATING = /"(oneOf|not|if|maxContains)":/;
const UNSAFE = /"(patternProperties|\$async)":/;

const validators = new Map<string, ValidateFunction | undefined>();

/** How `value` departs from a schema in the request. A schema that we cannot use accuses nobody. */
export function schemaViolation(schema: unknown, value: unknown): string | undefined {
  if (!isObject(schema)) return undefined;
  return violationOf(stringify(schema), value) && violationOf(stringify(schema, admitNull), value);
}

// A nullable type beside an `enum` without null is a common way to make a strict field optional.
function admitNull(_key: string, part: unknown): unknown {
  if (!isObject(part) || !Array.isArray(part.enum)) return part;
  const isNullable = part.nullable === true || [part.type].flat().includes('null');
  return isNullable ? { ...part, enum: [...part.enum, null] } : part;
}

function violationOf(source: string | undefined, value: unknown): string | undefined {
  if (source === undefined) return undefined;
  if (!validators.has(source)) {
    if (validators.size >= MAX_CACHED) validators.clear();
    validators.set(source, compile(source));
  }
  const validate = validators.get(source);
  try {
    const error = validate?.(value) ? undefined : validate?.errors?.at(-1);
    return error && `${error.instancePath.slice(0, 80) || 'the value'} ${error.message?.slice(0, 120)}`;
  } catch {
    // A recursive schema overflows the stack on a value that is deep enough.
    return undefined;
  }
}

function compile(source: string): ValidateFunction | undefined {
  if (UNSAFE.test(source) || (IGNORED.test(source) && NEGATING.test(source))) return undefined;
  // Each schema gets its own instance, so that equal `$id`s never meet.
  const ajv = new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    ownProperties: true,
    logger: false,
  });
  for (const keyword of IGNORED_KEYWORDS) ajv.removeKeyword(keyword);
  try {
    return ajv.compile(JSON.parse(source));
  } catch {
    return undefined;
  }
}
