/** Hands out a number of bytes to pieces of text, each whole or not at all. */
export interface Budget {
  /** Whether the text fits with `keep` bytes to spare. If so, it is paid for. */
  take: (text: string, keep?: number) => boolean;
  left: () => number;
}

export const byteLength = (text: string): number => Buffer.byteLength(text);

export function budgetOf(bytes = Infinity): Budget {
  let left = bytes;
  return {
    take(text, keep = 0) {
      const fits = byteLength(text) + keep <= left;
      if (fits) left -= byteLength(text);
      return fits;
    },
    left: () => left,
  };
}
