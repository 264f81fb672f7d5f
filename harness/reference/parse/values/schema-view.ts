import { isObject, type JsonObject } from '../../../support/json.ts';
import { matchesPattern } from './matches-pattern.ts';

const MAX_DEPTH = 64;
const MAX_PATTERNS = 32;
const SHAPE_KEYWORDS = {
  object: ['properties', 'patternProperties', 'additionalProperties'],
  array: ['items', 'prefixItems'],
};

/** What a tool's JSON Schema says about one value, seen through references and combinators. */
export class SchemaView {
  private readonly root: unknown;
  private readonly alternatives: readonly unknown[];
  private readonly ruledOut: ReadonlySet<unknown>;
  private reached: JsonObject[] | undefined;
  private allKeys: Set<string> | undefined;

  constructor(
    root: unknown,
    alternatives: readonly unknown[] = [root],
    ruledOut: ReadonlySet<unknown> = new Set(),
  ) {
    this.root = root;
    this.ruledOut = ruledOut;
    this.alternatives = alternatives;
  }

  /** The schema says nothing of this value, not even that anything goes. */
  get isUndeclared(): boolean {
    return this.alternatives.length === 0;
  }

  /** The types that the value may have, or undefined for any. */
  get types(): string[] | undefined {
    return this.typesOfAny(this.alternatives, new Map(), 0);
  }

  /** What keywords for members or items suggest, for a schema that states no type. */
  get impliedTypes(): string[] {
    return Object.entries(SHAPE_KEYWORDS).flatMap(([type, keywords]) =>
      this.nodes.some((node) => keywords.some((keyword) => keyword in node)) ? [type] : [],
    );
  }

  get constants(): unknown[] {
    return this.nodes.flatMap((node) => constantsOf(node) ?? []);
  }

  get required(): unknown[] {
    return [...new Set(this.nodes.flatMap((node) => listOf(node.required)))];
  }

  /** Without the branches that fix one of these members to another value, unless all of them do. */
  given(texts: ReadonlyMap<string, string>): SchemaView {
    const conflicts = (branch: unknown): boolean => {
      const view = new SchemaView(this.root, [branch]);
      return [...texts].some(([key, text]) => {
        const { constants } = view.child((node) => own(node.properties, key));
        return constants.length > 0 && !constants.map(String).includes(text.trim());
      });
    };
    const ruledOut = this.nodes.flatMap((node) => {
      const branches = listOf(node.oneOf ?? node.anyOf);
      return branches.every(conflicts) ? [] : branches.filter(conflicts);
    });
    return new SchemaView(this.root, this.alternatives, new Set(ruledOut));
  }

  declares(key: string): boolean {
    return this.nodes.some((node) => own(node.properties, key) !== undefined);
  }

  /** Whether any object in the tool's schema has this key. */
  declaresAtAnyDepth(key: string): boolean {
    this.allKeys ??= declaredKeys(this.root);
    return this.allKeys.has(key);
  }

  property(key: string): SchemaView {
    if (this.declares(key)) return this.child((node) => own(node.properties, key));
    const matched = this.nodes
      .flatMap((node) => (isObject(node.patternProperties) ? Object.entries(node.patternProperties) : []))
      .slice(0, MAX_PATTERNS)
      .flatMap(([pattern, schema]) => (matchesPattern(key, pattern) ? [schema] : []));
    return matched.length > 0 ? this.viewOf(matched) : this.child((node) => node.additionalProperties);
  }

  item(index: number): SchemaView {
    return this.child((node) => listOf(node.prefixItems ?? node.items)[index] ?? node.items);
  }

  private child(pick: (node: JsonObject) => unknown): SchemaView {
    return this.viewOf(this.nodes.map(pick));
  }

  private viewOf(schemas: readonly unknown[]): SchemaView {
    return new SchemaView(
      this.root,
      schemas.map((schema) => (schema === true ? {} : schema)).filter(isObject),
    );
  }

  private get nodes(): JsonObject[] {
    if (this.reached) return this.reached;
    const found = new Set(this.alternatives.filter(isObject));
    for (const node of found) {
      for (const next of [this.target(node), node.anyOf, node.oneOf, node.allOf].flat()) {
        if (isObject(next) && !this.ruledOut.has(next)) found.add(next);
      }
    }
    this.reached = [...found];
    return this.reached;
  }

  private target({ $ref }: JsonObject): unknown {
    if (typeof $ref !== 'string' || !$ref.startsWith('#')) return undefined;
    const steps = $ref.split('/').slice(1);
    return steps.reduce(
      (node, step) => own(node, step.replaceAll('~1', '/').replaceAll('~0', '~')),
      this.root,
    );
  }

  private typesOfAny(nodes: readonly unknown[], known: KnownTypes, depth: number): string[] | undefined {
    const typed = nodes.flatMap((node) => this.typesOf(node, known, depth) ?? []);
    return typed.length > 0 ? [...new Set(typed)] : undefined;
  }

  private typesOf(node: unknown, known: KnownTypes, depth: number): string[] | undefined {
    if (!isObject(node) || depth > MAX_DEPTH || known.has(node)) return known.get(node);
    known.set(node, undefined);
    const demands = [
      statedTypes(node),
      constantsOf(node)?.map(typeOfConstant),
      ...[node.anyOf, node.oneOf].map((branches) => this.typesOfAny(listOf(branches), known, depth + 1)),
      ...[this.target(node), ...listOf(node.allOf)].map((part) => this.typesOf(part, known, depth + 1)),
    ].filter((types) => types !== undefined);
    const types = demands[0]?.filter((type) => demands.every((allowed) => allowed.includes(type)));
    known.set(node, types && node.nullable === true ? [...types, 'null'] : types);
    return known.get(node);
  }
}

type KnownTypes = Map<unknown, string[] | undefined>;

function declaredKeys(root: unknown): Set<string> {
  const keys = new Set<string>();
  const nodes = new Set([root]);
  for (const node of nodes) {
    if (typeof node !== 'object' || node === null) continue;
    for (const child of Object.values(node)) nodes.add(child);
    const properties = own(node, 'properties');
    if (isObject(properties)) for (const key of Object.keys(properties)) keys.add(key);
  }
  return keys;
}

function statedTypes(node: JsonObject): string[] | undefined {
  if (node.type === undefined) return undefined;
  const types = [node.type].flat().filter((type) => typeof type === 'string');
  return types.includes('number') ? [...types, 'integer'] : types;
}

function constantsOf(node: JsonObject): unknown[] | undefined {
  if ('const' in node) return [node.const];
  return Array.isArray(node.enum) ? node.enum : undefined;
}

function typeOfConstant(constant: unknown): string {
  if (constant === null) return 'null';
  if (Number.isInteger(constant)) return 'integer';
  return Array.isArray(constant) ? 'array' : typeof constant;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function own(owner: unknown, key: string): unknown {
  const has = typeof owner === 'object' && owner !== null && Object.hasOwn(owner, key);
  return has ? (owner as JsonObject)[key] : undefined;
}
