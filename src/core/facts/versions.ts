/** A version as npm, Python, Cargo, Go or a tag writes it. It may have any number of parts, which `semver` refuses. */
export interface Version {
  parts: number[];
  /** What marks a pre-release, such as `rc.1`. */
  early: string | null;
  /** It stands for what comes right after these parts, as `>1.2` and `1.2.post1` do. */
  isPast?: boolean;
}

const VERSION = /^v?(\d{1,15}(?:\.\d{1,15}){0,9})(?:(-[\da-z][\w.-]*|[._]?[a-z][\w.-]*))?(?:\+[\w.-]*)?$/i;

export function parseVersion(text: string): Version | null {
  const [, digits, suffix = ''] = VERSION.exec(text.trim()) ?? [];
  if (!digits) return null;
  const [parts, mark] = [digits.split('.').map(Number), suffix.replace(/^[-._]/, '').toLowerCase()];
  return /^post[\d.]*$/.test(mark) ? { parts, early: null, isPast: true } : { parts, early: mark || null };
}

export const printVersion = ({ parts, early, isPast }: Version): string =>
  `${isPast ? '> ' : ''}${parts.join('.')}${early ? `-${early}` : ''}`;

/** Python's `dev` comes before its `a`, and `rc1` is `rc.1`. */
const stageOf = (early: string) => early.replace(/^dev/, '').replace(/(?<=[a-z])[._-](?=\d)/g, '');

/** Part by part, so 1.10 is above 1.9. A missing part is 0, and a pre-release is below its release. */
export function compareVersions(a: Version, b: Version): number {
  for (let n = 0; n < Math.max(a.parts.length, b.parts.length); n += 1) {
    const difference = (a.parts[n] ?? 0) - (b.parts[n] ?? 0);
    if (difference !== 0) return difference;
  }
  const stages =
    a.early && b.early
      ? stageOf(a.early).localeCompare(stageOf(b.early), 'en', { numeric: true })
      : Number(!a.early) - Number(!b.early);
  return stages || Number(a.isPast ?? false) - Number(b.isPast ?? false);
}

export const byVersion = (a: { version: Version }, b: { version: Version }): number =>
  compareVersions(a.version, b.version);

/** Whether it is one of the line that `1.2.x` names. */
export const isOfLine = ({ parts }: Version, line: Version): boolean =>
  line.parts.every((part, n) => (parts[n] ?? 0) === part);
