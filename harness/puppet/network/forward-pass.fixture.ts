// A plain llama, written from the architecture's definition and fed from the files alone.

const dot = (weights, start, vector) => {
  let sum = 0;
  for (let index = 0; index < vector.length; index++) sum += weights[start + index] * vector[index];
  return sum;
};
const multiply = (weights, vector) =>
  Float32Array.from({ length: weights.length / vector.length }, (_, row) =>
    dot(weights, row * vector.length, vector),
  );
const add = (first, second) => first.map((value, index) => value + second[index]);

/** Returns a function that reads one token and gives the logits for the next. */
function startLlama({ embedding, layers, finalNorm, readout, headSize, epsilon, ropeBase, pairOf }) {
  const width = finalNorm.length;
  const norm = (vector, weights) => {
    const scale = 1 / Math.sqrt(dot(vector, 0, vector) / width + epsilon);
    return vector.map((value, index) => value * scale * weights[index]);
  };
  const rotate = (vector, position) => {
    for (let head = 0; head < vector.length; head += headSize) {
      for (let pair = 0; pair < headSize / 2; pair++) {
        const angle = position * ropeBase ** ((-2 * pair) / headSize);
        const [first, second] = pairOf(pair).map((row) => head + row);
        const [x, y] = [vector[first], vector[second]];
        vector[first] = x * Math.cos(angle) - y * Math.sin(angle);
        vector[second] = x * Math.sin(angle) + y * Math.cos(angle);
      }
    }
    return vector;
  };
  const attend = (queries, cache) => {
    const mixed = new Float32Array(queries.length);
    for (let head = 0; head < queries.length; head += headSize) {
      const scores = cache.map(({ key }) => dot(queries, head, key) / Math.sqrt(headSize));
      const top = Math.max(...scores);
      const shares = scores.map((score) => Math.exp(score - top));
      const total = shares.reduce((sum, share) => sum + share);
      for (const [position, { value }] of cache.entries()) {
        for (let row = 0; row < headSize; row++) mixed[head + row] += (shares[position] / total) * value[row];
      }
    }
    return mixed;
  };

  const caches = layers.map(() => []);
  return (token) => {
    let residual = embedding.slice(token * width, (token + 1) * width);
    for (const [index, layer] of layers.entries()) {
      const cache = caches[index];
      const position = cache.length;
      const input = norm(residual, layer.attentionNorm);
      cache.push({ key: rotate(multiply(layer.key, input), position), value: multiply(layer.value, input) });
      residual = add(
        residual,
        multiply(layer.output, attend(rotate(multiply(layer.query, input), position), cache)),
      );
      const hidden = norm(residual, layer.feedForwardNorm);
      const up = multiply(layer.up, hidden);
      const active = multiply(layer.gate, hidden).map(
        (gate, neuron) => (gate / (1 + Math.exp(-gate))) * up[neuron],
      );
      residual = add(residual, multiply(layer.down, active));
    }
    return multiply(readout, norm(residual, finalNorm));
  };
}

/** Greedy generation. `steer` may replace a token, as a grammar does. The end token is not among the pieces. */
export function generate(model, prompt, { limit = 500, steer = (_step, token) => token } = {}) {
  const read = startLlama(model);
  let logits = model.encode(prompt).map(read).at(-1);
  const result = { pieces: [], logprobs: [], endToken: undefined, leastMargin: Number.POSITIVE_INFINITY };
  while (result.pieces.length < limit) {
    const [best, second] = logits.toSorted().reverse();
    result.leastMargin = Math.min(result.leastMargin, best - second);
    const token = steer(result.pieces.length, logits.indexOf(best));
    result.logprobs.push(logits[token] - best);
    if (model.endIds.includes(token)) return { ...result, endToken: model.bytesOf(token).toString() };
    result.pieces.push(model.bytesOf(token));
    logits = read(token);
  }
  return result;
}
