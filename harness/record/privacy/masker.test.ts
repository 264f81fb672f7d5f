import { expect, test } from 'vitest';
import { Masker } from './masker.ts';

const TAIL = 'a1B2'.repeat(9);
const HIDDEN = 'x'.repeat(TAIL.length);

test.each([
  ['Write to jane.doe+tag@corp.example.', 'Write to xxxx.xxx+xxx@xxxx.xxxxxxx.'],
  ['søren@blåbær.example', 'xxxxx@xxxxxx.xxxxxxx'],
  [String.raw`{"to":"Hi\njo@corp.example"}`, String.raw`{"to":"Hi\nxx@xxxx.xxxxxxx"}`],
  [String.raw`\u003cjo@corp.example\u003e`, String.raw`\u003cxx@xxxx.xxxxxxx\u003e`],
  ['/home/jane/notes.txt', '/home/xxxx/notes.txt'],
  ['file:///Users/jane', 'file:///Users/xxxx'],
  [String.raw`C:\Users\nick\x`, String.raw`C:\Users\xxxx\x`],
  [String.raw`"C:\\Users\\Jane Doe\\a"`, String.raw`"C:\\Users\\xxxx xxx\\a"`],
  [String.raw`\/home\/jane\/a`, String.raw`\/home\/xxxx\/a`],
  [`key=sk-${TAIL}`, `key=sk-${HIDDEN}`],
  [`\\nghp_${TAIL}`, `\\nghp_${HIDDEN}`],
  [`hf_${TAIL}`, `hf_${HIDDEN}`],
  [`Bearer ${TAIL}`, `Bearer ${HIDDEN}`],
  ['postgres://app:hunter2@db/x', 'postgres://app:xxxxxxx@db/x'],
])('%s is masked', (text, masked) => {
  expect(new Masker().text(text)).toBe(masked);
});

test.each([
  'react@18.2.0',
  '@scope/name',
  'task-list-of-many-ordinary-words',
  'hf_hub_download',
  'chatcmpl-0123456789abcdef0123',
  '/api/users/42',
])('%s is left alone', (text) => {
  const masker = new Masker(['ollama']);
  expect([masker.text(text), masker.found.size]).toEqual([text, 0]);
});

test("the client's key is masked, also where it is cut off", () => {
  const masker = new Masker(['my-own-gateway-key']);
  expect(masker.text('bad my-own-gateway-key, my-own-gatewa…')).toBe(
    'bad xx-xxx-xxxxxxx-xxx, xx-xxx-xxxxxx…',
  );
});

test('pieces keep their cuts', () => {
  expect(new Masker().pieces(['to j', 'o@co', 'rp.example ok'])).toEqual(['to x', 'x@xx', 'xx.xxxxxxx ok']);
});

test.each(['a', 'a.', 'a@', 'eyJ-', '/home', 'sk-', '://a:'])(
  'a long run of %j is read to its end',
  (unit) => {
    const text = unit.repeat(50_000);
    expect(new Masker().text(text)).toHaveLength(text.length);
  },
);
