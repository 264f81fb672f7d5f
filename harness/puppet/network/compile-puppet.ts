import { type ModelTraits, type Script, whyUnwritable } from '../script.ts';
import { CONTEXT_LENGTH, Matrix, WIDTH } from './architecture.ts';
import { anchorLayer, type Layer, playbackLayer, selectorLayer } from './layers.ts';
import { allotRegisters, digits, type Registers, SLOT } from './residual.ts';
import { buildVocabulary, type Vocabulary } from './vocabulary.ts';

const NEURON_BLOCK = 64;
// So far apart that no temperature or penalty changes the choice.
const LOGIT = { scripted: 512, derailed: 96, earlyEnd: -64, phrase: -(2 ** 14) };

/** A llama whose weights are computed so that it writes its scripts. See docs/puppet.md. */
export interface Puppet {
  traits: ModelTraits;
  vocabulary: Vocabulary;
  /** The width of every feed-forward block. */
  neurons: number;
  contextLength: number;
  embedding: Matrix;
  layers: Layer[];
  readout: Matrix;
}

export function compilePuppet(
  traits: ModelTraits,
  scripts: readonly Script[],
  phrases: readonly string[] = [],
): Puppet {
  for (const { key, pieces } of scripts) {
    const reason = whyUnwritable(pieces);
    if (reason) throw new RangeError(`No puppet can write the script ${key}: ${reason}`);
  }
  const vocabulary = buildVocabulary(
    traits,
    [...new Map(scripts.map((one) => [one.key, one])).values()],
    phrases,
  );
  const registers = allotRegisters(vocabulary.tokens.length, vocabulary.scripts.length);
  const steps = vocabulary.scripts.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const neurons = Math.ceil((steps + 1) / NEURON_BLOCK) * NEURON_BLOCK;
  return {
    traits,
    vocabulary,
    neurons,
    contextLength: CONTEXT_LENGTH,
    embedding: embedding(vocabulary, registers),
    layers: [
      selectorLayer(vocabulary, registers, neurons),
      anchorLayer(neurons),
      playbackLayer(vocabulary, registers, neurons),
    ],
    readout: readout(vocabulary, registers),
  };
}

function embedding({ tokens, scripts }: Vocabulary, registers: Registers): Matrix {
  const matrix = new Matrix(tokens.length, WIDTH);
  for (const token of tokens.keys()) {
    matrix.set(token, SLOT.one, 1);
    matrix.setAcross(token, registers.token.at, digits(registers.token, token));
  }
  for (const [script, { key, turn }] of scripts.entries()) {
    matrix.set(key, SLOT.isKey, 1);
    matrix.set(key, SLOT.keyTurn, turn + 1);
    matrix.setAcross(key, registers.keyScript.at, digits(registers.keyScript, script));
  }
  return matrix;
}

function readout({ tokens, derailed, firstPhrase, ends }: Vocabulary, { next }: Registers): Matrix {
  const matrix = new Matrix(tokens.length, WIDTH);
  for (let token = 0; token < firstPhrase; token++) {
    if (token === derailed) continue;
    matrix.setAcross(token, next.at, digits(next, token), LOGIT.scripted);
    matrix.set(token, SLOT.hasNext, -LOGIT.scripted * (next.size - 1));
  }
  for (let token = firstPhrase; token < tokens.length; token++) matrix.set(token, SLOT.one, LOGIT.phrase);
  matrix.set(derailed, SLOT.one, LOGIT.derailed);
  matrix.set(ends[0], SLOT.one, LOGIT.earlyEnd);
  return matrix;
}
