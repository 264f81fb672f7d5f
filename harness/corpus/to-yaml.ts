import { Document, isScalar, parse, visit } from 'yaml';
import { sameJson } from '../support/json.ts';

const ON_ONE_LINE = new Set(['parameters', 'arguments', 'chunks', 'modes', 'breaks', 'ignores']);

/** YAML in the style of the corpus, which reads back as the same value. `comments` go above top-level fields. */
export function toYaml(value: object, comments: Record<string, string[]> = {}): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Pair(_index, { key, value: member }, ancestors) {
      if (!isScalar(key)) return;
      const name = String(key.value);
      if (ancestors.length === 2) key.commentBefore = comments[name]?.map((line) => ` ${line}`).join('\n');
      if (ON_ONE_LINE.has(name) && member && typeof member === 'object' && 'items' in member) {
        Object.assign(member, { flow: true });
        visit(member as Parameters<typeof visit>[0], {
          Scalar(_role, scalar) {
            const isSpaced = typeof scalar.value === 'string' && scalar.value.includes('\n');
            if (isSpaced || name === 'chunks') scalar.type = 'QUOTE_DOUBLE';
          },
        });
      }
    },
  });
  const style = { lineWidth: 0, flowCollectionPadding: false, doubleQuotedMinMultiLineLength: Infinity };
  const readable = document.toString({ ...style, blockQuote: 'literal' });
  // Block scalars cannot hold every mix of blank lines and spaces.
  if (sameJson(parse(readable, { merge: true }), JSON.parse(JSON.stringify(value)))) return readable;
  return document.toString({ ...style, blockQuote: false, defaultStringType: 'QUOTE_DOUBLE' });
}
