import type { JsonObject } from '../support/json.ts';
import type { FunctionTool } from '../wire/chat-request.ts';

/** An id, the words that name the value in a title, and the value. */
export type HardValue = [id: string, words: string, value: unknown];

/** The kinds take turns, so that a small count still meets each of them. */
export const HARD_VALUES: HardValue[] = [
  ['digits', 'a string of digits', '12345'],
  ['spaces-at-edges', 'a string with spaces at its edges', '  padded  '],
  ['non-ascii', 'non-ASCII text', 'Zürich 東京 Привет 🌦️'],
  ['json-object-text', 'a string that holds a JSON object', '{"kept": [1, true]}'],
  ['false', 'false', false],
  ['null', 'null', null],
  ['negative', 'a negative number', -17],
  ['quotes', 'a string with double quotes', 'She said "go" twice'],
  ['lines', 'a string of several lines', 'first line\nsecond line\n\nfourth line'],
  ['empty-list', 'an empty list', []],
  ['empty-string', 'an empty string', ''],
  ['fraction', 'a fraction', -0.125],
  ['backslashes', 'a string with backslashes', 'C:\\new\\table.txt'],
  ['true-text', 'the string "true"', 'true'],
  ['empty-object', 'an empty object', {}],
  ['zero', 'zero', 0],
  ['null-text', 'the string "null"', 'null'],
  ['newline-at-end', 'a string that ends with a newline', 'last line\n'],
  ['true', 'true', true],
  ['apostrophe', 'a string with apostrophes', "it's the crew's"],
  ['large-integer', 'a large integer', 9007199254740991],
  ['leading-zeros', 'a string of digits with zeros in front', '007'],
  ['indented-code', 'indented code', '    if ready:\n\treturn {"a": [1]}\n    done()'],
  ['decimal-text', 'a string that looks like a decimal', '1.10'],
  ['json-list-text', 'a string that holds a JSON list', '["a", 2]'],
  ['tiny-number', 'a number with an exponent', 1.5e-9],
  ['html', 'a string with tags and entities', '<b>1 < 2</b> &amp; &lt;i&gt;'],
  ['open-brackets', 'a string with brackets that do not close', 'if (a) { b[0'],
  ['closing-brackets', 'a string with brackets that close nothing', 'end}} of]) it'],
  ['long-decimal', 'a number with many digits', 48.858370123456],
  ['quoted-text', 'a string that is itself in quotes', '"quoted"'],
  ['backslash-at-end', 'a string that ends with a backslash', 'folder\\'],
  ['none-text', 'the string "None"', 'None'],
  ['newline-at-start', 'a string that begins with a newline', '\nsecond line'],
  ['separators', 'a string with commas, colons and equals signs', 'a, b: c; d=e, f="g"'],
  ['crlf', 'a string with Windows line ends', 'one\r\ntwo'],
  ['code-fence', 'a string with a code fence', 'Run:\n```json\n{"a": 1}\n```\nThen stop.'],
  ['only-space', 'a string of one space', ' '],
  ['eight-digits', 'an integer of eight digits', 20240229],
  ['escape-text', 'a string that spells an escape', 'caf\\u00e9 and \\d+\\.\\n'],
  ['python-text', 'a string that holds a Python literal', "{'on': True, 'off': None}"],
  ['odd-spaces', 'a string with unusual spaces', 'no\u00a0break\u2028line\u200bzero'],
  ['placeholders', 'a string with placeholders', '$1 $& %s {0} {{name}}'],
  ['call-text', 'a string that holds a call in JSON', '{"name": "list_files", "arguments": {}}'],
  ['long-text', 'a long string', Array.from({ length: 60 }, (_item, index) => `row ${index}`).join(', ')],
];

const text = { type: 'string', description: 'Any text.' };
const typed = (type: string | string[], more: JsonObject = {}): JsonObject => ({
  type,
  description: 'A value.',
  ...more,
});

function tool(
  name: string,
  description: string,
  properties: JsonObject,
  required = Object.keys(properties),
): FunctionTool {
  return {
    type: 'function',
    function: { name, description, parameters: { type: 'object', properties, required } },
  };
}

/** For a user who brings none. The first place that takes a hard value is the plainest. */
export const STOCK_TOOLS: FunctionTool[] = [
  tool('save_note', 'Saves a note.', { text, folder: text }, ['text']),
  tool(
    'set_level',
    'Sets a level.',
    { step: typed('integer'), gain: typed('number'), muted: typed('boolean') },
    [],
  ),
  tool('list_files', 'Lists the files.', {}),
  tool(
    'plan_route',
    'Plans a route.',
    {
      tags: typed('array', { items: text }),
      options: typed('object', {
        properties: { label: text, scenic: typed('boolean'), budget: typed('number') },
      }),
      legs: typed('array', {
        items: typed('object', {
          properties: { to: text, via: typed('array', { items: text }), hours: typed(['integer', 'null']) },
        }),
      }),
      grid: typed('array', { items: typed('array', { items: typed('number') }) }),
    },
    [],
  ),
  tool('edit_file', 'Replaces text in a file.', { path: text, old_text: text, new_text: text }),
  tool(
    'find_rows',
    'Finds rows.',
    {
      limit: typed(['integer', 'null']),
      cursor: typed(['string', 'null']),
      id: typed(['string', 'integer']),
      order: typed('string', { enum: ['1', '2'] }),
    },
    [],
  ),
  tool('mcp__crm__add-contact2', 'Adds a contact.', { name: text, arguments: text, type: text }, ['name']),
  tool(
    'grep',
    'Searches files.',
    { '-i': typed('boolean'), 'file.glob': text, maxCount: typed('integer') },
    [],
  ),
];
