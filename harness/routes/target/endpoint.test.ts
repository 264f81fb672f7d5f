import { expect, test } from 'vitest';
import { proxyFor, targetSecrets } from './endpoint.ts';

const PROXY = 'http://proxy.example:3128';

test.each([
  ['https://api.example/v1', { HTTPS_PROXY: PROXY }, PROXY],
  ['http://api.example/v1', { http_proxy: 'proxy.example:3128', HTTP_PROXY: 'http://other.example' }, PROXY],
  ['http://api.example/v1', { HTTPS_PROXY: PROXY }, undefined],
  ['https://a.api.example/v1', { HTTPS_PROXY: PROXY, NO_PROXY: 'other.example, .api.example' }, undefined],
  ['https://myapi.example/v1', { HTTPS_PROXY: PROXY, NO_PROXY: 'api.example' }, PROXY],
  ['https://api.example/v1', { HTTPS_PROXY: PROXY, no_proxy: 'api.example:443' }, undefined],
  ['https://api.example/v1', { HTTPS_PROXY: PROXY, no_proxy: 'api.example:8443' }, PROXY],
  ['https://api.example/v1', { HTTPS_PROXY: PROXY, NO_PROXY: '*' }, undefined],
  ['http://127.0.0.1.example/v1', { HTTP_PROXY: PROXY }, PROXY],
])('%s under %j goes through %s', (url, env, proxy) => {
  expect(proxyFor(url, env)).toBe(proxy);
});

test.each(['localhost', '127.0.0.1', '127.1', '[::1]', '[::ffff:127.0.0.1]', '0.0.0.0'])(
  '%s is never proxied',
  (host) => {
    expect(proxyFor(`http://${host}:8080/v1`, { HTTP_PROXY: PROXY })).toBeUndefined();
  },
);

test('a proxy of another kind is refused without showing its password', () => {
  expect(() => proxyFor('https://api.example', { HTTPS_PROXY: 'socks5://me:word@proxy.example' })).toThrow(
    /^HTTPS_PROXY must be an http:\/\/ or https:\/\/ URL\.$/,
  );
});

test.each([
  ['x-portkey-provider', 'openai', false],
  ['Anthropic-Version', '2023-06-01', false],
  ['x-portkey-custom-host', '{upstream}', false],
  ['x-portkey-custom-host', 'https://me:word@models.example/v1', true],
  ['x-portkey-config', '{"custom_host": "{upstream}", "api_key": "abcdefgh"}', true],
  ['x-provider-key', 'abcdefgh', true],
  ['x-team', 'abcdefgh', true],
])('the header %s: %s is a secret: %s', (name, value, isSecret) => {
  expect(targetSecrets({ target: { headers: { [name]: value } } }).includes(value)).toBe(isSecret);
});
