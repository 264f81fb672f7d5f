import ofLibraries from './measured.json' with { type: 'json' };
import ofClaudeCode from './measured-claude-code.json' with { type: 'json' };
import ofCodex from './measured-codex.json' with { type: 'json' };
import ofOpencode from './measured-opencode.json' with { type: 'json' };

/** The clients that harm is measured on, each with its name in a sentence. */
export const CLIENTS = {
  'openai-node': 'openai-node',
  'openai-python': 'openai-python',
  'anthropic-node': "Anthropic's SDK",
  'ai-sdk': 'the AI SDK',
  langchain: 'LangChain',
  codex: 'Codex',
  'claude-code': 'Claude Code',
  opencode: 'opencode',
} as const;

export type ClientName = keyof typeof CLIENTS;

/** What a breach does to each client that it breaks or misleads, in words that follow the client's name. */
export type Harm = Partial<Record<ClientName, string>>;

/** Written by suites/real/clients.test.ts and agents.test.ts, which fail when the clients no longer behave so. */
type Measured = Record<'faults' | 'fields', Record<string, Harm>>;

/** The harm to an agent counts only in a run for it. */
const OF_AGENTS: Partial<Record<ClientName, Measured>> = {
  codex: ofCodex,
  'claude-code': ofClaudeCode,
  opencode: ofOpencode,
};

function measuredOn(client?: ClientName): Measured {
  return (client && OF_AGENTS[client]) ?? ofLibraries;
}

/** To every library, or to `client` alone. Undefined where the fault has not been seeded in that API and mode. */
export function harmOfFault(
  api: string,
  streamed: boolean,
  name: string,
  client?: ClientName,
): Harm | undefined {
  const harm = measuredOn(client).faults[`${api} ${streamed ? 'streamed' : 'buffered'} ${name}`];
  return harm && client ? { [client]: harm[client] } : harm;
}

/** Only the flaws that do harm are listed. */
export function harmOfField(api: string, path: string, flaw: string, client?: ClientName): Harm {
  const harm = measuredOn(client).fields[`${api} ${path} ${flaw}`] ?? {};
  return client ? { [client]: harm[client] } : harm;
}

export function harmedClients(harm: Harm): ClientName[] {
  return (Object.keys(CLIENTS) as ClientName[]).filter((client) => harm[client]);
}

export function describeHarm(harm: Harm): string | undefined {
  const clauses = harmedClients(harm).map((client) => `${CLIENTS[client]} ${harm[client]}`);
  return clauses.length > 0 ? `${clauses.join('; ').replace(/^the/, 'The')}.` : undefined;
}

/** After the two slight effects the client still has the right turn, and its loop goes on. */
export function breaksClient(effect: string | undefined): boolean {
  return effect !== undefined && !/^gets the wrong (usage|running text)$/.test(effect);
}
