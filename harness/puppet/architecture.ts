export const HEADS = 6;
export const HEAD_SIZE = 32;
/** A multiple of the head count, as transformers demands, and of 32, as GPU kernels prefer. */
export const WIDTH = 96;
export const CONTEXT_LENGTH = 32768;

/** An epsilon that dwarfs every activation makes RMSNorm a division by its root, which the weight undoes. */
export const NORM_EPSILON = 2 ** 20;
export const NORM_WEIGHT = 2 ** 10;

/** Each rotary pair turns this many times slower than the one before. */
export const GEAR_RATIO = 9.25;
export const ROPE_BASE = GEAR_RATIO ** (HEAD_SIZE / 2);
