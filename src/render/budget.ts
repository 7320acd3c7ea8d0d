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

/** Text that fits itself to a number of bytes. */
export type Fitted = (bytes: number) => string;

/** Two texts in one budget. The second is sure of its share, and each gets what the other leaves. */
export function fitBoth(first: Fitted, second: Fitted, share: number): Fitted {
  return (bytes) => {
    const text = first(bytes - byteLength(second(bytes * share)));
    return text + second(bytes - byteLength(text));
  };
}
