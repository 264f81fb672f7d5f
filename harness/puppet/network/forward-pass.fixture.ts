// A plain llama, written from the architecture's definition and fed from the files alone. Nearly all of a puppet's
// weights are zero, so it skips what is multiplied by zero.

/** Makes the function that multiplies a vector of `width` values by the matrix. */
function linear(weights, width) {
  const used = [];
  for (let index = 0; index < weights.length; index++) if (weights[index] !== 0) used.push(index);
  const rows = Int32Array.from(used, (index) => index / width);
  const columns = Int32Array.from(used, (index) => index % width);
  const factors = Float32Array.from(used, (index) => weights[index]);
  const multiply = (vector) => {
    const product = new Array(weights.length / width).fill(0);
    for (let entry = 0; entry < factors.length; entry++) {
      product[rows[entry]] += factors[entry] * vector[columns[entry]];
    }
    return product.map(Math.fround);
  };
  return Object.assign(multiply, { columns });
}

const add = (first, second) => first.map((value, index) => Math.fround(value + second[index]));
const distinct = (values) => [...new Set(values)];

function buildLlama({ embedding, layers, finalNorm, readout, headSize, epsilon, ropeBase, pairOf }) {
  const width = finalNorm.length;
  const pairs = Array.from({ length: headSize / 2 }, (_, pair) => ({
    rows: pairOf(pair),
    speed: ropeBase ** ((-2 * pair) / headSize),
  }));
  const norm = (vector, weights) => {
    const scale = 1 / Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0) / width + epsilon);
    return vector.map((value, index) => Math.fround(value * scale * weights[index]));
  };
  const rotate = (head, position) => {
    for (const { rows, speed } of pairs) {
      const [x, y] = [head[rows[0]], head[rows[1]]];
      if (x === 0 && y === 0) continue;
      const [cos, sin] = [Math.cos(position * speed), Math.sin(position * speed)];
      head[rows[0]] = Math.fround(x * cos - y * sin);
      head[rows[1]] = Math.fround(x * sin + y * cos);
    }
    return head;
  };
  const attend = (query, cache) => {
    const rows = [...query.keys()].filter((row) => query[row] !== 0);
    const scores = cache.map(({ key }) => rows.reduce((sum, row) => sum + query[row] * key[row], 0));
    const top = Math.max(...scores);
    const shares = scores.map((score) => Math.exp((score - top) / Math.sqrt(headSize)));
    const total = shares.reduce((sum, share) => sum + share);
    return (row) =>
      cache.reduce((sum, { value }, position) => sum + shares[position] * value[row], 0) / total;
  };

  const blocks = layers.map((layer) => {
    const [query, key, value, gate, up] = ['query', 'key', 'value', 'gate', 'up'].map((part) =>
      linear(layer[part], width),
    );
    const output = linear(layer.output, layer.query.length / width);
    const down = linear(layer.down, layer.gate.length / width);
    const read = distinct(output.columns);
    return (residual, cache) => {
      const position = cache.length;
      const input = norm(residual, layer.attentionNorm);
      cache.push({ key: rotate(key(input), position), value: value(input) });
      const queries = query(input);
      const heads = [];
      const mixed = new Array(queries.length).fill(0);
      for (const column of read) {
        const start = column - (column % headSize);
        heads[start] ??= attend(rotate(queries.slice(start, start + headSize), position), cache);
        mixed[column] = heads[start](column - start);
      }
      const attended = add(residual, output(mixed));
      const hidden = norm(attended, layer.feedForwardNorm);
      const scales = up(hidden);
      const active = gate(hidden).map((sum, neuron) => (sum / (1 + Math.exp(-sum))) * scales[neuron]);
      return add(attended, down(active));
    };
  });
  const unembed = linear(readout, width);

  // As in a server, what the last text had in common with this one is not read again.
  const caches = layers.map(() => []);
  const seen = [];
  return (tokens) => {
    const differs = tokens.findIndex((token, position) => seen[position]?.token !== token);
    if (differs >= 0) {
      for (const list of [seen, ...caches]) list.length = differs;
      for (const token of tokens.slice(differs)) {
        const embedded = [...embedding.subarray(token * width, (token + 1) * width)];
        const residual = blocks.reduce((stream, block, index) => block(stream, caches[index]), embedded);
        seen.push({ token, residual });
      }
    }
    return Float32Array.from(unembed(norm(seen[tokens.length - 1].residual, finalNorm)));
  };
}

const llamas = new WeakMap();

/** Greedy generation. `steer` may replace a token, as a grammar does. The end token is not among the pieces. */
export function generate(model, prompt, { limit = 500, steer = (_step, token) => token } = {}) {
  if (!llamas.has(model)) llamas.set(model, buildLlama(model));
  const logitsAfter = llamas.get(model);
  const tokens = model.encode(prompt);
  const result = { pieces: [], logprobs: [], endToken: undefined, leastMargin: Number.POSITIVE_INFINITY };
  while (result.pieces.length < limit) {
    const logits = logitsAfter(tokens);
    const [best, second] = logits.toSorted().reverse();
    result.leastMargin = Math.min(result.leastMargin, best - second);
    const token = steer(result.pieces.length, logits.indexOf(best));
    result.logprobs.push(logits[token] - best);
    if (model.endIds.includes(token)) return { ...result, endToken: model.bytesOf(token).toString() };
    result.pieces.push(model.bytesOf(token));
    tokens.push(token);
  }
  return result;
}
