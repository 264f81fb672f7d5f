import { basename } from 'node:path';
import { toYaml } from '../corpus/write-case.ts';
import type { FunctionTool } from '../wire/chat-request.ts';
import { Collection, type Generated, outcomeOf } from './collection.ts';
import { Dice } from './dice.ts';
import { toolsOf, valueSituations } from './situations.ts';
import type { Files } from './write-generated.ts';

/** Cases with no markup: each tool is accepted and reaches the model, and a backend's own calls of it come through. */
export function toolCases(declared: readonly FunctionTool[], seed: number, withCalls: boolean): Generated {
  const collection = new Collection(undefined);
  const content = 'Noted.';
  const accepted = (id: string, title: string, tools: readonly FunctionTool[]): boolean =>
    collection.add({ id, title }, tools, { text: content }, [outcomeOf({ content })]);
  for (const tool of declared) {
    const { name } = tool.function;
    accepted(`schema-${name}`, `The schema of ${name} is accepted and reaches the model`, [tool]);
  }
  accepted('all-schemas', 'All the tools together are accepted and reach the model', declared);
  if (!withCalls) return collection;

  const dice = new Dice(seed);
  const tools = collection.callableAmong(declared, dice);
  for (const situation of valueSituations({ tools, dice })) {
    const calls = situation.calls?.map(({ name, arguments: args }) => ({
      id: 'call00001',
      type: 'function',
      function: { name, arguments: JSON.stringify(args) },
    }));
    const request = toolsOf(situation, tools).map(({ tool }) => tool);
    collection.add(situation, request, { calls }, [outcomeOf(situation)]);
  }
  return collection;
}

/** For a real model, which writes what it likes: a request for a call of each tool, and one with all of them. */
export function scenarioFilesOf(declared: readonly FunctionTool[]): Files {
  return new Map(
    toolCases(declared, 0, false).cases.map(({ id, title, request: { tools } }) => {
      const [{ name }] = (tools as FunctionTool[]).map((tool) => tool.function) as [FunctionTool['function']];
      const messages = [
        { role: 'user', content: `Call the tool ${name} once. Make up any values that it needs.` },
      ];
      const scenario = { title, request: { messages, tools }, needs: ['call'], hope: { calls: [{ name }] } };
      return [`own-${basename(id)}.yaml`, toYaml(scenario)];
    }),
  );
}
