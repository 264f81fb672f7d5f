export const TEXT = { type: 'string', requiresArg: true, coerce: lastValue<string> } as const;
export const NUMBER = { type: 'number', requiresArg: true, coerce: lastValue<number> } as const;
export const LIST = { type: 'string', array: true, requiresArg: true } as const;

/** yargs makes a list of a flag that is given twice. As in most tools, the later one wins. */
function lastValue<Value>(value: Value | Value[]): Value {
  return Array.isArray(value) ? (value.at(-1) as Value) : value;
}
