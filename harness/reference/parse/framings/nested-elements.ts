import type { Cursor, Reading } from '../text/cursor.ts';
import type { SchemaView } from '../values/schema-view.ts';
import { typedBySchema } from '../values/typed-by-schema.ts';
import type { Value } from '../values/value.ts';
import type { CallReader } from './framing.ts';
import { readAttributes } from './tag-styles.ts';

const MAX_DEPTH = 64;

type Child = [name: string, value: Value];

/** An `<invoke>` with an element for each member and an `<item>` for each item. `prefix` precedes every tag. */
export function nestedElements(prefix: string): CallReader {
  function* readChildren(
    cursor: Cursor,
    parent: string,
    schema: SchemaView,
    depth: number,
  ): Reading<Child[] | undefined> {
    const children: Child[] = [];
    while (!(yield* cursor.eatSpaced(`${prefix}</${parent}>`))) {
      if (depth > MAX_DEPTH || !(yield* cursor.eatSpaced(`${prefix}<`, '<'))) return undefined;
      const name = yield* cursor.takeWhile(/[^<>\n]/, 256);
      if (!name || name.startsWith('/') || !(yield* cursor.eat('>'))) return undefined;
      const own = depth > 0 && isItem(name, schema) ? schema.item(children.length) : schema.property(name);
      const value = yield* readValue(cursor, name, own, depth + 1);
      if (value === undefined) return undefined;
      children.push([name, value]);
    }
    return children;
  }

  function* readValue(
    cursor: Cursor,
    name: string,
    schema: SchemaView,
    depth: number,
  ): Reading<Value | undefined> {
    const close = `${prefix}</${name}>`;
    const isLeaf =
      (yield* cursor.lookAhead(cursor.eatSpaced(close))) ||
      !(yield* cursor.lookAhead(cursor.eatSpaced(`${prefix}<`)));
    if (isLeaf) {
      const text = yield* readLeaf(cursor, name);
      return text === undefined ? undefined : leafValue(text, schema);
    }
    const children = yield* readChildren(cursor, name, schema, depth);
    if (!children) return undefined;
    return children.every(([child]) => isItem(child, schema))
      ? children.map(([, value]) => value)
      : new Map(children);
  }

  /** A closing tag that lacks the prefix counts only where the next prefixed tag is not the real one. */
  function* readLeaf(cursor: Cursor, name: string): Reading<string | undefined> {
    const start = cursor.position;
    const tag = `</${name}>`;
    for (
      let text = yield* cursor.takeThrough(prefix);
      text !== undefined;
      text = yield* cursor.takeThrough(prefix)
    ) {
      const end = cursor.position - prefix.length;
      if (yield* cursor.eat(tag)) return cursor.since(start, end);
      if (text.trimEnd().endsWith(tag)) {
        cursor.rewind(end);
        return cursor.since(start, end).trimEnd().slice(0, -tag.length);
      }
    }
    return undefined;
  }

  return function* (cursor, tools) {
    const start = cursor.position;
    if (!(yield* cursor.eatAny([`${prefix}<invoke `, '<invoke ']))) return undefined;
    const name = (yield* readAttributes(cursor, '>'))?.get('name');
    if (!name) return undefined;
    const children = yield* readChildren(cursor, 'invoke', tools.schemaOf(name), 0);
    return children && [{ name, arguments: new Map(children), source: cursor.since(start) }];
  };
}

function isItem(name: string, schema: SchemaView): boolean {
  return name === 'item' && (schema.types?.includes('array') ?? !schema.declares(name));
}

function leafValue(text: string, schema: SchemaView): Value {
  const types = schema.types ?? schema.impliedTypes;
  if (text.trim() === '' && !types.includes('string')) {
    if (types.includes('array')) return [];
    if (types.includes('object')) return new Map();
  }
  return typedBySchema(text, schema);
}
