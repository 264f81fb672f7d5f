// Each coding agent as one process that holds many conversations, with nothing of it reaching past `origin`.
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const installed = (path) =>
  fileURLToPath(new URL(`../../../.real/agents/node_modules/${path}`, import.meta.url));

function start(program, args, { home, origin }, variables) {
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    HTTPS_PROXY: origin,
    NO_PROXY: '127.0.0.1',
    ...variables,
  };
  const child = spawn(installed(program), args, { cwd: home, env, stdio: ['pipe', 'pipe', 'ignore'] });
  const lines = on(createInterface({ input: child.stdout }), 'line', { close: ['close'] });
  return {
    send: (message) => child.stdin.write(`${JSON.stringify(message)}\n`),
    async until(pattern) {
      for (let line = await lines.next(); !line.done; line = await lines.next())
        if (pattern.test(line.value[0])) return line.value[0];
      throw new Error(`${program} ended before it wrote ${pattern}.`);
    },
    close: () => child.kill('SIGKILL') && once(child, 'exit'),
  };
}

/** Each gives `open`, which begins a conversation and gives `say`. That resolves with the turn's error, if any. */
export const AGENTS = {
  async codex(place) {
    const settings = [
      `model="${place.model}"`,
      'model_provider="local"',
      `model_providers.local={name="local",base_url="${place.origin}/v1",request_max_retries=0,stream_max_retries=0}`,
      'approval_policy="never"',
      'check_for_update_on_startup=false',
      ...['analytics', 'feedback', 'skills.bundled'].map((name) => `${name}.enabled=false`),
      ...['plugins', 'apps', 'shell_snapshot'].map((name) => `features.${name}=false`),
    ];
    const { send, until, close } = start(
      '@openai/codex-linux-x64/vendor/x86_64-unknown-linux-musl/bin/codex',
      ['app-server', ...settings.flatMap((setting) => ['-c', setting])],
      place,
      { CODEX_HOME: place.home },
    );
    let id = 0;
    async function call(method, params) {
      send({ id: ++id, method, params });
      return JSON.parse(await until(new RegExp(`^\\{"id":${id},`))).result;
    }
    await call('initialize', { clientInfo: { name: 'callproof', version: '1' } });
    async function open() {
      const { thread } = await call('thread/start', { ephemeral: true });
      return async (text) => {
        send({
          id: ++id,
          method: 'turn/start',
          params: { threadId: thread.id, input: [{ type: 'text', text }] },
        });
        return JSON.parse(await until(/"method":"turn\/completed"/)).params.turn.error?.message;
      };
    }
    return { open, close };
  },

  async 'claude-code'(place) {
    const { send, until, close } = start(
      '@anthropic-ai/claude-code-linux-x64/claude',
      [
        ...['--print', '--verbose', '--no-session-persistence', '--model', place.model],
        ...['--input-format', 'stream-json', '--output-format', 'stream-json'],
      ],
      place,
      {
        ANTHROPIC_BASE_URL: place.origin,
        ANTHROPIC_API_KEY: 'unused',
        CLAUDE_CONFIG_DIR: place.home,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
        CLAUDE_CODE_MAX_RETRIES: '0',
      },
    );
    async function say(content) {
      send({ type: 'user', message: { role: 'user', content } });
      const { is_error, result, errors } = JSON.parse(await until(/"type":"result"/));
      return is_error ? String(result ?? errors) : undefined;
    }
    return { open: () => say('/clear').then(() => say), close };
  },

  async opencode(place) {
    // It keeps a call in its history only if it has the tool.
    const tools = join(place.home, '.opencode/tool');
    mkdirSync(tools, { recursive: true });
    for (const name of place.tools)
      writeFileSync(
        join(tools, `${name}.js`),
        "export default { description: 'T', args: {}, execute: async () => 'ok' };",
      );
    const local = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${place.origin}/v1` },
      models: { [place.model]: {} },
    };
    const config = { provider: { local }, model: `local/${place.model}`, share: 'disabled', snapshot: false };
    const switches = ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'];
    const { until, close } = start(
      'opencode-linux-x64/bin/opencode',
      ['serve', '--hostname', '127.0.0.1', '--port', String(place.freePort)],
      place,
      {
        ...Object.fromEntries(switches.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
        OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...config, enabled_providers: ['local'] }),
        npm_config_offline: 'true',
      },
    );
    const [url] = /http:\S+/.exec(await until(/listening on http/));
    const post = (path, body) =>
      fetch(url + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(body),
      }).then((response) => response.json());
    async function open() {
      const { id } = await post('/session', { title: 'T' });
      return async (text) => {
        const { info, data } = await post(`/session/${id}/message`, { parts: [{ type: 'text', text }] });
        return (info ? info.error?.data : data)?.message;
      };
    }
    return { open, close };
  },
};
