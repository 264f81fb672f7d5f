import { Ajv2020, type ErrorObject, type ValidateFunction } from 'ajv/dist/2020.js';
import type { DeserializationPattern, FromSchema, JSONSchema } from 'json-schema-to-ts';
import { didYouMean } from './did-you-mean.ts';

/** The type of a value that fits a schema. Fields that an open schema merely lets pass are no part of it. */
export type Fitting<
  Schema extends JSONSchema,
  Narrowed extends DeserializationPattern[] | false = false,
> = Named<FromSchema<Schema, { deserialize: Narrowed }>>;

/** The same for one entry of a schema's `$defs`. */
export type Defined<Schema extends { $defs: object }, Name extends keyof Schema['$defs'] & string> = Fitting<{
  $ref: `#/$defs/${Name}`;
  $defs: Schema['$defs'];
}>;

type NamedFields<Value> = { [Key in keyof Value as string extends Key ? never : Key]: Named<Value[Key]> };

type Named<Value> = Value extends unknown[]
  ? Named<Value[number]>[]
  : Value extends object
    ? keyof NamedFields<Value> extends never
      ? { [Key in keyof Value]: Named<Value[Key]> }
      : NamedFields<Value>
    : Value;

export type DataPath = readonly (string | number)[];

export interface SchemaProblem {
  at: DataPath;
  message: string;
}

// Optimising the generated code takes longer than it ever saves here.
const OPTIONS = {
  strict: false,
  verbose: true,
  validateSchema: false,
  addUsedSchema: false,
  code: { optimize: false },
};
const ajv = new Ajv2020(OPTIONS);

/** Checks values against one of our own schemas, which is compiled on first use. */
export function schemaChecker(schema: object): (value: unknown) => SchemaProblem | undefined {
  let validate: ValidateFunction | undefined;
  return (value) => {
    validate ??= ajv.compile(schema);
    const error = validate(value) ? undefined : validate.errors?.[0];
    return error && describe(error);
  };
}

/** Every way in which a value misses the schema. It compiles on each call, so use it once a check has failed. */
export function allSchemaProblems(schema: object, value: unknown): SchemaProblem[] {
  const validate = new Ajv2020({ ...OPTIONS, allErrors: true }).compile(schema);
  validate(value);
  // A failed `if` only repeats that its branch failed.
  return (validate.errors ?? []).filter(({ keyword }) => keyword !== 'if').map(describe);
}

function describe(error: ErrorObject): SchemaProblem {
  const at = error.instancePath
    .split('/')
    .slice(1)
    .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
  const subject = at.length > 0 ? at.join('.') : 'the top level';
  if (error.keyword === 'additionalProperties') {
    const field = String(error.params.additionalProperty);
    const known = Object.keys(error.parentSchema?.properties ?? {});
    return {
      at: [...at, field],
      message: `${subject} has an unknown field "${field}".${didYouMean(field, known)} Known: ${known.join(', ')}`,
    };
  }
  if (error.keyword === 'enum') {
    const allowed = (error.params.allowedValues as unknown[]).map(String);
    const typed = typeof error.data === 'string' ? error.data : undefined;
    const suggestion =
      typed === undefined ? '' : allowed.includes(typed) ? ' Remove the quotes.' : didYouMean(typed, allowed);
    return {
      at,
      message: `${subject} must be one of: ${allowed.join(', ')}${suggestion && `.${suggestion}`}`,
    };
  }
  return { at, message: `${subject} ${error.message}` };
}
