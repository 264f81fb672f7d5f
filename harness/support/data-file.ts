import {
  type Document,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import { CallproofError, FileProblems, messageOf } from './errors.ts';
import { decodeText, readBytes, tooLarge } from './files.ts';
import { isDeeperThan } from './json.ts';
import { digest, prebuilt } from './prebuilt.ts';
import { allSchemaProblems, type DataPath, schemaChecker } from './schema-checker.ts';

export const MAX_DATA_FILE_BYTES = 8 * 2 ** 20;
const MAX_DEPTH = 100;
const MAX_EXPANSIONS = 100;
// Each alias, and each problem's line, costs a search through the file.
const MAX_ALIASES = 1000;
const MOST_PLACED = 100;

export interface DataFile<Value> {
  text: string;
  value: Value;
  /** Asking for it may cost a parse. */
  document: Document;
  /** An error that names the file and the line of the value at `at`. */
  errorAt(at: DataPath, message: string): CallproofError;
}

/** Makes a reader of YAML or JSON files that must fit `schema`. */
export function dataFileReader<Value>(schema: object): (path: string, bytes?: Buffer) => DataFile<Value> {
  const parse = dataParser<Value>(schema);
  let format: string | undefined;
  return (path, bytes) => {
    const text = readDataText(path, bytes);
    let file: DataFile<Value> | undefined;
    const parsed = (): DataFile<Value> => {
      file ??= parse(path, text);
      return file;
    };
    format ??= digest(JSON.stringify(schema));
    return {
      text,
      value: prebuilt([format, text], () => parsed().value) ?? parsed().value,
      get document(): Document {
        return parsed().document;
      },
      errorAt: (at, message) => parsed().errorAt(at, message),
    };
  };
}

function dataParser<Value>(schema: object): (path: string, text: string) => DataFile<Value> {
  const check = schemaChecker(schema);
  return (path, text) => {
    const lines = new LineCounter();
    const errorAtOffset = (offset: number, message: string): CallproofError =>
      new CallproofError('file', `${path}:${Math.max(lines.linePos(offset).line, 1)}: ${message}`);

    const document = parseDocument(text, {
      lineCounter: lines,
      prettyErrors: false,
      merge: true,
      // The parser's own check compares every key with every other.
      uniqueKeys: false,
      logLevel: 'error',
    });
    const [syntaxError] = document.errors;
    if (syntaxError?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(path);
    if (syntaxError) throw errorAtOffset(syntaxError.pos[0], explainYamlError(syntaxError, text));

    const errorAt = (at: DataPath, message: string): CallproofError =>
      errorAtOffset(offsetOf(document, at), message);
    const value = toValue(document, path, errorAtOffset);
    // Aliases can nest a value deeper than its text is.
    if (text.includes('*') && isDeeperThan(value, MAX_DEPTH + 1)) throw tooDeep(path);
    if (value === null) throw errorAtOffset(0, 'the file is empty');
    if (check(value)) {
      const problems = allSchemaProblems(schema, value);
      throw new FileProblems(
        problems.map(({ at, message }, index) =>
          index < MOST_PLACED ? errorAt(at, message).message : `${path}: ${message}`,
        ),
      );
    }
    return { text, value: value as Value, document, errorAt };
  };
}

/** `bytes` are the file's, where it has been read already. */
export function readDataText(path: string, bytes = readBytes(path, MAX_DATA_FILE_BYTES)): string {
  if (bytes.length > MAX_DATA_FILE_BYTES) throw tooLarge(path, MAX_DATA_FILE_BYTES);
  return tidyYaml(decodeText(bytes, path));
}

function tooDeep(path: string): CallproofError {
  return new CallproofError('file', `${path}: nested more than ${MAX_DEPTH} levels deep`);
}

function toValue(
  document: Document,
  path: string,
  errorAtOffset: (offset: number, message: string) => CallproofError,
): unknown {
  let aliases = 0;
  visit(document, {
    // YAML allows any value as a key, and JSON does not.
    Pair(_key, { key }) {
      if (!isNode(key) || isScalar(key)) return;
      throw errorAtOffset(
        key.range?.[0] ?? 0,
        'a key cannot be a list, a map or an alias. Quote it, or look for a doubled bracket.',
      );
    },
    Collection(_key, node, ancestors) {
      // A level of a map is two ancestors: the map and the pair.
      if (ancestors.length > MAX_DEPTH && ancestors.filter(isNode).length > MAX_DEPTH) throw tooDeep(path);
      const seen = new Set<unknown>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (!isScalar(key) || seen.size < seen.add(key.value).size) continue;
        throw errorAtOffset(
          key.range?.[0] ?? 0,
          'this key is already in the same mapping. Keep one of the two.',
        );
      }
    },
    Alias(_key, alias, ancestors) {
      if (++aliases > MAX_ALIASES) {
        throw errorAtOffset(alias.range?.[0] ?? 0, `more than the limit of ${MAX_ALIASES} aliases`);
      }
      if (ancestors.some((ancestor) => isNode(ancestor) && ancestor.anchor === alias.source)) {
        throw new CallproofError('file', `${path}: the alias *${alias.source} contains itself`);
      }
    },
  });
  try {
    return document.toJS({ maxAliasCount: MAX_EXPANSIONS });
  } catch (error) {
    throw new CallproofError('file', `${path}: ${messageOf(error)}`);
  }
}

function offsetOf(document: Document, at: DataPath): number {
  for (let length = at.length; length > 0; length--) {
    const node = document.getIn(at.slice(0, length), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return 0;
}

/** The text without what editors add and the parser does not take: lone returns, and an empty last document. */
function tidyYaml(text: string): string {
  const lines = text.includes('\n') ? text : text.replaceAll('\r', '\n');
  const last = lines.lastIndexOf('\n---') + 1;
  const isEmpty = (line: string): boolean => /^\s*(#|$)/.test(line);
  if (last === 0) return lines;
  return lines
    .slice(last + '---'.length)
    .split('\n')
    .every(isEmpty)
    ? lines.slice(0, last)
    : lines;
}

/** The cause of a syntax error in the words of someone who edits the file, where the line shows it. */
function explainYamlError({ code, message, pos: [offset] }: YAMLError, text: string): string {
  const start = text.lastIndexOf('\n', offset - 1) + 1;
  const [line = ''] = text.slice(start, start + 1000).split('\n', 1);
  if (code === 'MULTIPLE_DOCS') return 'a second document begins here. Give each a file of its own.';
  if (code === 'TAB_AS_INDENT') return 'this line is indented with a tab. YAML takes spaces only.';
  if (line.startsWith('```')) return 'this is a Markdown fence. Remove it, and the one at the end.';
  if (/^\s*(\/\/|\/\*)/.test(line))
    return 'neither JSON nor YAML has this kind of comment. Use # or remove it.';
  if (/^(<{7}|={7}|>{7})/.test(line)) return 'a merge conflict is left here.';
  if (line.includes('\u00a0'))
    return `${message}. The line has a no-break space, which YAML takes for a letter.`;
  if (/[“”‘’]/.test(line))
    return `${message}. The line has curly quotes, which quote nothing in YAML or JSON.`;
  return message;
}
