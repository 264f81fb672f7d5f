export const GGUF_MAGIC = 'GGUF';

export const VALUE_TYPE = { u32: 4, i32: 5, f32: 6, bool: 7, string: 8, array: 9 } as const;

export const TOKEN_TYPE = { normal: 1, control: 3, userDefined: 4, byte: 6 } as const;
