/** Values for `{port}`, `{upstream}` and the like. */
export type Placeholders = Readonly<Record<string, string>>;

/** Fills in the known names. Other braces, such as JSON's or a shell variable's, stay as they are. */
export function fillIn(text: string, values: Placeholders, quote = (value: string): string => value): string {
  return text.replace(/(?<!\$)\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? quote(values[name] as string) : whole,
  );
}
