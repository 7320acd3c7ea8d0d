import { hasDate } from '../text/dates.ts';
import { unescapeMarkdown } from '../markdown/escapes.ts';
import { oneLine, plainHyphens, wordsOf } from '../text/strings.ts';

export const UNRELEASED = 'Unreleased';

const NUMBER = String.raw`\d+(?:\.[\dx]+)+(?:[-+.]?[a-z\d]+(?:[-+.][a-z\d]+){0,8}| (?:rc|beta|alpha)(?:[ .]?\d{1,3})?\b)?`;
const STARTS_WITH_VERSION = new RegExp(String.raw`^(?:v\.? ?|(?:version|versi|release|rilis) v?)?(${NUMBER})`);
const NAME_THEN_VERSION = new RegExp(String.raw`^(\S{1,100}?)[ @/-]v?(${NUMBER})`);
/** `Kiln Timer 1.0.0`. With words after it, the version is only mentioned. */
const WORDS_THEN_VERSION = new RegExp(String.raw`^((?:\S{1,40} ){1,4}?\S{1,40}) v?(${NUMBER})(?= ?[(:,|-]|$)`);
const DATE_THEN_VERSION = new RegExp(String.raw`^\d{4}-\d\d-\d\d\W+(?:version |v)?(${NUMBER})`);
const OTHER_VERSIONS = [
  /^(\d{4}-\d\d-\d\d)/,
  /^(?:v|version |versi |release |rilis |build |revision |rev\.? ?)(\d+)\b/,
  /^(r\d+)\b/,
  /^(\d+) (?:- |\()/,
];
/** As in `Upgrading from 1.0`, a chapter. */
const ABOUT_A_VERSION = /\b(?:from|to|before|after|since|than|for|with|of|and|dari|ke|sebelum|sejak|untuk)\b/;
const NO_PACKAGE_NAME = /^(?:vers[aãií]\p{L}*|release|rilis)$/u;

const SAYS_UNRELEASED = /\b(?:un-?released|not (?:yet )?released|belum (?:di)?rilis)\b/;
const NOT_OUT_YET = `v?next|upcoming|pending|planned|forthcoming|coming soon|wip|tb[ad]|to be (?:released|determined|announced)|\
(?:work )?in progress|(?:in |under )?development|develop|devel|dev|snapshot|draft|main|master|trunk|head|\
mendatang|akan datang|berikutnya|selanjutnya|dalam (?:pengerjaan|pengembangan|proses)`;
const FILLER = '(?:the|current|git|released?|version|changes|branch|date|rilis|versi|perubahan)';
/** All that a heading says, beside a version: `Next release`, `WIP`, `Changes in progress`. */
const OTHER_NAME_FOR_UNRELEASED = new RegExp(`^(?:${FILLER} )*(?:(?:${NOT_OUT_YET})(?: ${FILLER})*(?: |$))+$`);
const VERSION_IN_THE_MAKING = /[-.](?:wip|dev|snapshot|next)$/;
/** `2026-05-??`, `xxxx-xx-xx`. */
const DATE_TO_COME = /[\dx?]{4}-[\dx?]{2}-[x?]{2}/;

/** A heading's text without its links' targets and its marks, in lower case. */
export const plainHeading = (heading: string): string =>
  oneLine(
    plainHyphens(unescapeMarkdown(heading.slice(0, 1000))).replace(/\]\([^)\s]*\)?|<[^>]*>|\{#[^}]*\}|[[\]*`]/g, ' '),
  )
    .replace(/^[^\p{L}\p{N}]+/u, '')
    .toLowerCase();

/** The version in a heading's plain text, without a `v`, and the words that follow it. */
function splitVersion(text: string): { version: string; rest: string; leads: boolean } | null {
  const leading = STARTS_WITH_VERSION.exec(text);
  const named = NAME_THEN_VERSION.exec(text) ?? (ABOUT_A_VERSION.test(text) ? null : WORDS_THEN_VERSION.exec(text));
  const match =
    leading ?? DATE_THEN_VERSION.exec(text) ?? named ?? OTHER_VERSIONS.map((form) => form.exec(text)).find(Boolean);
  if (!match) return null;
  const parts = match.slice(1).filter((part) => !NO_PACKAGE_NAME.test(part));
  const leads = match === leading || /^r\d/.test(match[0]);
  return { version: parts.join(' '), rest: wordsOf(text.slice(match[0].length)).join(' '), leads };
}

interface HeadingPlace {
  /** The version of the section that the heading is nested in. */
  within?: string;
  /** Whether no release stands above it. */
  first: boolean;
  /** The line of text below it. */
  below: string;
}

/** The version that a heading opens a section for, `UNRELEASED`, or null where it opens none. */
export function versionOfHeading(heading: string, { within, first, below }: HeadingPlace): string | null {
  const text = plainHeading(heading);
  const found = splitVersion(text);
  if (within !== undefined && !found?.leads) return /^unreleased$/.test(text) ? UNRELEASED : null;
  if (within === undefined && SAYS_UNRELEASED.test(text)) return UNRELEASED;
  // Further down, `Development` is more likely a chapter than a section of changes.
  if (!found) return first && OTHER_NAME_FOR_UNRELEASED.test(wordsOf(text).join(' ')) ? UNRELEASED : null;

  const { version, rest } = found;
  if (hasDate(heading)) return version;
  if (OTHER_NAME_FOR_UNRELEASED.test(rest) || SAYS_UNRELEASED.test(rest)) return UNRELEASED;
  if (first && (VERSION_IN_THE_MAKING.test(version) || DATE_TO_COME.test(text) || isUnreleasedRemark(below)))
    return UNRELEASED;
  // Under a release, a deeper heading is a group, such as `2.0 upgrade notes`, unless it plainly is a patch.
  return within === undefined || /^(?:yanked|dibatalkan|$)/.test(rest) || isPatchOf(version, within) ? version : null;
}

/** A line that says only that: `Unreleased`, `*Not yet released*`, `Release date: TBD`. */
const isUnreleasedRemark = (line: string): boolean =>
  OTHER_NAME_FOR_UNRELEASED.test(wordsOf(line).join(' ').replace(SAYS_UNRELEASED, 'next'));

function isPatchOf(version: string, release: string): boolean {
  const [, series, patch = '0'] = /^(\d+\.\d+)\.(\d+)/.exec(version) ?? [];
  return patch !== '0' && version !== release && /^\d+\.\d+/.exec(release)?.[0] === series;
}

/** The release that a version leads up to: `2.0.0` for `2.0.0-rc.1`, `2.0.0b1` and itself. */
export const finalVersion = (version: string): string =>
  /^(.*?\d+(?:\.\d+)+)(?:-[a-z\d]|[. ]?(?:a|b|c|rc|alpha|beta|pre|dev|m)(?![a-z]))/.exec(version)?.[1] ?? version;
