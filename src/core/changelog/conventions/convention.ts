/**
 * A way to have a tool write the changelog. A change then needs no item, and groups and dates are the tool's affair.
 * Where none is set up, the changelog is kept by hand.
 */
export interface ChangelogConvention {
  name: string;
  /** Files that set the tool up for the changelogs below their folder, each with a test of its text. */
  configs: Record<string, (text: string) => boolean>;
  /** What the tool leaves in the changelog itself, where it can do without a config. */
  marker?: RegExp;
}

/** Files that are a tool's config by their name alone. */
export const named = (...names: string[]): ChangelogConvention['configs'] =>
  Object.fromEntries(names.map((name) => [name, () => true]));

export const containing =
  (pattern: RegExp) =>
  (text: string): boolean =>
    pattern.test(text);
