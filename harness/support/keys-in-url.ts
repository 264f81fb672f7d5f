const KEY_PARAMETER = /[?&][\w-]*(?:key|token|secret|sig|signature|password|auth|code)=([^&#\s]+)/gi;

/** The values of query parameters such as `key` and `access_token`, as some gateways take their key there. */
export function keysInUrl(url: string | undefined): string[] {
  const written = [...(url ?? '').matchAll(KEY_PARAMETER)].map(([, value = '']) => value);
  return written.flatMap((value) => [value, new URLSearchParams(`v=${value}`).get('v') ?? value]);
}
