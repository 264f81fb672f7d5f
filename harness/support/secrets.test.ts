import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysInUrl, redact, secretsIn } from './secrets.ts';

const KEY = 'sk-test-0123456789abcdefghijklmnop';
const ODD_KEY = `a1"b2\\c3/d4<e5&f6'g7+h8=`;

test('every stretch of twelve characters or more is hidden, wherever the text was cut', () => {
  fc.assert(
    fc.property(fc.nat(KEY.length - 12), fc.nat(KEY.length), (start, more) => {
      expect(redact(`…${KEY.slice(start, start + 12 + more)}…`, KEY)).toBe('…[API key]…');
    }),
  );
});

test.each([
  ['as it is', ODD_KEY],
  ['in JSON', JSON.stringify(ODD_KEY).slice(1, -1)],
  ['in JSON twice', JSON.stringify(JSON.stringify(ODD_KEY).slice(1, -1)).slice(1, -1)],
  ["in PHP's JSON", String.raw`a1\"b2\\c3\/d4<e5&f6'g7+h8=`],
  ["in Go's JSON", `a1\\"b2\\\\c3/d4\\u003ce5\\u0026f6'g7+h8=`],
  ['in HTML', 'a1&quot;b2\\c3/d4&lt;e5&amp;f6&#39;g7+h8='],
  ['in a URL', 'a1%22b2%5Cc3%2Fd4%3Ce5%26f6%27g7%2Bh8%3D'],
  ['in a shell word', `a1"b2\\c3/d4<e5&f6'\\''g7+h8=`],
])('a key is hidden %s', (_name, spelling) => {
  expect(redact(`(${spelling})`, ODD_KEY)).toBe('([API key])');
});

test('other text is left alone, and so is a placeholder', () => {
  expect(redact('sk-test-1 and 0123456789', KEY)).toBe('sk-test-1 and 0123456789');
  expect(redact('none of sk-123 sk-1234sk-1234', ['none', undefined, 'sk-1234'])).toBe(
    'none of sk-123 [API key][API key]',
  );
});

test('a query holds keys only under names that say so', () => {
  const keys = keysInUrl('http://127.0.0.1/v1?api-version=2025-01-01&access_token=a%2Fb&KEY=c');
  expect(new Set(keys)).toEqual(new Set(['a%2Fb', 'a/b', 'c']));
});

test.each([
  [{ HF_TOKEN: 'sesame' }, 'sesame'],
  [{ auth: { user: ['sesame'] } }, 'sesame'],
  ['serve --api-key sesame --port 1', 'sesame'],
  ['master_key: "sesame"', 'sesame'],
  [{ DATABASE_URL: 'postgres://me:sesame@127.0.0.1/db' }, 'sesame'],
  [{ headers: 'Bearer sesame' }, 'sesame'],
  [{ user: 'hf_a1b2c3d4e5f6a1b2c3d4e5f6' }, 'a1b2c3d4e5f6a1b2c3d4e5f6'],
])('a secret is found in %j', (settings, secret) => {
  expect(secretsIn(settings)).toContain(secret);
});

test('ordinary settings hold no secret', () => {
  const start = 'serve --max-tokens 131072 --api-key $KEY --ssl-key ./a.pem Qwen3-Coder-480B-A35B-Instruct';
  const env = { TOKENIZERS_PARALLELISM: 'disabled', MAX_TOKENS: '131072' };
  expect(secretsIn([start, env, { eos_token: '<|im_end|>', reasoning_effort: 'medium' }])).toEqual([]);
});
