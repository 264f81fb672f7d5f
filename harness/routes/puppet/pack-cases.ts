import type { Case } from '../../corpus/case.ts';
import type { Persona } from '../../puppet/persona.ts';
import { scriptsOfCase } from '../../puppet/script-of-step.ts';

/** The cases that share one model. */
export interface Pack {
  persona: Persona;
  cases: Case[];
}

/** Every token of a model costs time in each of its requests, so cases are spread over several small ones. */
export function packCases(
  cases: readonly Case[],
  personaOf: (testCase: Case) => Persona,
  tokensPerModel: number,
): Pack[] {
  const packs: Pack[] = [];
  const filling = new Map<Persona, { pack: Pack; tokens: number }>();
  for (const testCase of cases) {
    const persona = personaOf(testCase);
    const tokens = scriptsOfCase(testCase, persona).reduce((sum, { pieces }) => sum + pieces.length + 1, 0);
    let open = filling.get(persona);
    if (!open || open.tokens + tokens > tokensPerModel) {
      open = { pack: { persona, cases: [] }, tokens: 0 };
      filling.set(persona, open);
      packs.push(open.pack);
    }
    open.pack.cases.push(testCase);
    open.tokens += tokens;
  }
  return packs;
}
