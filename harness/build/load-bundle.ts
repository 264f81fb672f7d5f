// Node 20 keeps no compiled code between starts, so the command's bundle is loaded here, with the build's.
import type { Script } from 'node:vm';

// An import of these would also load all that their getters lead to.
const { existsSync, readFileSync, writeFileSync } = process.getBuiltinModule('node:fs');
const { dirname, join } = process.getBuiltinModule('node:path');
const vm = process.getBuiltinModule('node:vm');

const FOLDER = join(import.meta.dirname, '../bundle');
const loaded = new Map<string, { exports: object; script: Script }>();

/** The exports of one CommonJS file of the bundle. V8 ignores code that another version has compiled. */
export function loadBundle<Exports>(name: string): Exports {
  const path = join(FOLDER, name);
  let module = loaded.get(path);
  if (!module) {
    const source = `(function (exports, require, module, __filename, __dirname, importModule) {${readFileSync(path, 'utf8')}\n})`;
    const cachedData = existsSync(`${path}.v8`) ? readFileSync(`${path}.v8`) : undefined;
    module = { exports: {}, script: new vm.Script(source, { filename: path, cachedData }) };
    loaded.set(path, module);
    const importModule = (url: string): Promise<unknown> => import(url);
    module.script.runInThisContext()(module.exports, requireFile, module, path, dirname(path), importModule);
  }
  return module.exports as Exports;
}

function requireFile(name: string): unknown {
  if (name.startsWith('./')) return loadBundle(name);
  const builtIn = process.getBuiltinModule(name);
  if (builtIn) return builtIn;
  return process.getBuiltinModule('node:module').createRequire(import.meta.url)(name);
}

/** Saves what V8 has compiled so far. */
export function saveCompiledCode(): void {
  for (const [path, { script }] of loaded) writeFileSync(`${path}.v8`, script.createCachedData());
}
