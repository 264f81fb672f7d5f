import measured from './measured.json' with { type: 'json' };

/** The clients that harm is measured on, each with its name in a sentence. */
export const CLIENTS = {
  'openai-node': 'openai-node',
  'openai-python': 'openai-python',
  'anthropic-node': "Anthropic's SDK",
  'ai-sdk': 'the AI SDK',
  langchain: 'LangChain',
} as const;

export type ClientName = keyof typeof CLIENTS;

/** What a breach does to each client that it breaks or misleads, in words that follow the client's name. */
export type Harm = Partial<Record<ClientName, string>>;

/** Written by suites/real/clients.test.ts, which fails when the clients no longer behave so. */
const MEASURED: Record<'faults' | 'fields', Record<string, Harm>> = measured;

/** Undefined where the fault has not been seeded in that API and mode. */
export function harmOfFault(api: string, streamed: boolean, name: string): Harm | undefined {
  return MEASURED.faults[`${api} ${streamed ? 'streamed' : 'buffered'} ${name}`];
}

/** Only the flaws that do harm are listed. */
export function harmOfField(api: string, path: string, flaw: string): Harm {
  return MEASURED.fields[`${api} ${path} ${flaw}`] ?? {};
}

export function harmedClients(harm: Harm): ClientName[] {
  return (Object.keys(CLIENTS) as ClientName[]).filter((client) => harm[client]);
}

export function describeHarm(harm: Harm): string | undefined {
  const clauses = harmedClients(harm).map((client) => `${CLIENTS[client]} ${harm[client]}`);
  return clauses.length > 0 ? `${clauses.join('; ').replace(/^the/, 'The')}.` : undefined;
}
