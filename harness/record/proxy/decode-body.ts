import { CallproofError, messageOf } from '../../support/errors.ts';
import { excerpt } from '../../support/text.ts';
import { DECODERS } from '../../wire/decoders.ts';
import type { CapturedBody } from './capture.ts';

export function decodeBody({ bytes, encoding = '' }: CapturedBody): Buffer {
  const names = encoding.toLowerCase().match(/[^\s,]+/g) ?? [];
  return names.reduceRight<Buffer>(
    (body, name) => {
      const decode = DECODERS.get(name);
      if (!decode) throw new CallproofError('setup', `the encoding ${excerpt(name, 20)} cannot be read`);
      try {
        return decode(body);
      } catch (error) {
        throw new CallproofError('setup', `the compressed body cannot be read (${messageOf(error)})`);
      }
    },
    Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
  );
}
