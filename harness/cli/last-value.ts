/** yargs makes a list of a flag that is given twice. As in most tools, the later one wins. */
export function lastValue<Value>(value: Value | Value[]): Value {
  return Array.isArray(value) ? (value.at(-1) as Value) : value;
}
