import type { StatusMeaning } from '../../config/config.ts';
import { writtenDateAt } from '../../text/dates.ts';
import type { Status } from '../../logs/vocabulary.ts';
import { wordsOf } from '../../text/strings.ts';
import { linkAt } from './references.ts';

// A status phrase is what may change freely: status words, dates, and links to other records, with the few words
// that join them. It ends at the first word that is none of these, and from there on the text is frozen.

/** A team's own words, from `decisions.statuses`. */
export type TeamWords = Readonly<Record<string, StatusMeaning>>;

/** English, then Indonesian. */
const WORDS: Record<StatusMeaning, string> = {
  accepted: `accepted, approved, adopted, agreed, decided, ratified, confirmed, enacted, final, finalized, finalised,
    implementable, implementing, implemented, done, complete, completed, active, current, effective, in effect, in force,
    in use, amended, superseded in part, diterima, disetujui, disepakati, diputuskan, ditetapkan, diadopsi, diterapkan, dilaksanakan,
    diimplementasikan, berlaku, aktif, selesai`,
  proposed: `proposed, proposal, proposing, draft, drafted, drafting, pending, provisional, tentative, undecided, review,
    in review, under review, ready for review, in consideration, under consideration, discussion, in discussion,
    under discussion, rfc, request for comments, tbd, to be decided, wip, work in progress, on hold, deferred, postponed,
    awaiting, needs review, final draft, final review, active discussion, not decided, not yet, diusulkan, usulan, diajukan, draf, rancangan, konsep, menunggu, ditunda, tertunda,
    sementara, ditinjau, sedang ditinjau, dalam tinjauan, dalam peninjauan, dibahas, sedang dibahas, dalam pembahasan,
    belum diputuskan, belum diterima, belum disetujui`,
  rejected: `rejected, declined, denied, not accepted, not adopted, not approved, invalidated,
    deprecated, withdrawn, reverted, reversed, revoked,
    rescinded, rolled back, abandoned, dropped, discarded, cancelled, canceled, retired, obsolete, obsoleted, outdated,
    archived, inactive, ditolak, dibatalkan, batal, ditarik, dicabut, ditinggalkan, dihentikan, usang, kedaluwarsa,
    tidak berlaku, tidak diterima, tidak disetujui`,
  // adr-tools spells it with a c.
  superseded: 'superseded, superceded, superseeded, replaced, diganti, digantikan',
};

const STATUS_OF = { accepted: 'active', proposed: null, rejected: 'cancelled', superseded: 'superseded' } as const;
const LONGEST_WORD = 4;
/** Past this many words, dates and links, the rest is frozen text. */
const MOST_STEPS = 100;

const MEANINGS = new Map(
  (Object.keys(WORDS) as StatusMeaning[]).flatMap((meaning) =>
    WORDS[meaning].split(/,\s+/).map((word) => [word, meaning] as const),
  ),
);

export interface StatusWord {
  start: number;
  end: number;
  meaning: StatusMeaning;
  /** Struck out, not ticked, or marked as an earlier status. */
  isPast: boolean;
  /** As written. */
  date?: string;
}

export interface Phrase {
  /** Past its last word, date or link, and the marks that close it. Where it has none, its start. */
  end: number;
  words: StatusWord[];
  hasDate: boolean;
  hasLink: boolean;
  /** Whether a word says how the linked record relates to this one. */
  hasRelation: boolean;
}

const sticky = (source: string) => new RegExp(source.replaceAll(' ', '\\s+'), 'iuy');
const WORD_END = String.raw`(?![\p{L}\p{N}])`;
/** Marks, pictures and tags, but for those that open a link. */
const GAP =
  /(?:\[[ xX]\]|:(?!doc:|ref:)[a-z_]{1,40}:(?!\w)|<\/?(?:span|font|b|i|strong|em|s|del|br|mark|kbd)\b[^<>]{0,200}>|[^\p{L}\p{N}[<`:]|:(?!\w{1,20}:`)){0,500}/uy;
const CLOSING = /(?:[*_~`"')\]}.,;:\\!]|<\/\w{1,9}>|[^\S\n]{0,9}(?:<br ?\/?>|[·•–—✅✔]|\uFE0F|-(?= ))){0,20}/uy;
/** As in "This decision is now …", "Proposal accepted" and "Reviewed and approved". */
const LEAD_IN = sticky(
  '(?:(?:the status of )?(?:this|the) (?:adr|decision|record|proposal) (?:is|was|has been)(?: now| currently)? |' +
    '(?:proposal|rfc|draft|usulan|(?:proposed|reviewed|diusulkan)(?:,? (?:and|then|dan|lalu)){1,2}) ' +
    '(?=accepted|approved|adopted|rejected|declined|withdrawn|diterima|disetujui|ditolak))?',
);
/** "Review: 2027-03" says when to look again, and is no status. */
const REVIEW_TO_COME = sticky('review[*_]{0,2}(?::| (?:by|on|in|date)\\b| \\d)');
const ARROW = /→|⇒|->|=>/;
const QUALIFIER = sticky(
  '(?:(?<past>formerly|previously|originally|sebelumnya|semula) )?(?:(?:(?<partly>partly|partially|sebagian)|fully|effectively|telah|sudah) )?',
);
const NEXT_WORD = /[-\s_]{0,9}[\p{L}\p{M}]{1,40}/uy;
const RELATION = sticky(
  `(?:(?:is|was|partly|partially) ){0,2}(?:super[sc]ed|amend|replac|refin|extend|clarif|updat|modif|complement|supplement|` +
    `deprecat|obsolet|revis|relat|link|depend|follow|build|requir|referenc)(?:e?s|e?d|e|ies|ied)?${WORD_END}|` +
    `(?:see(?: also)?|successor|predecessor|menggantikan|mengubah|diubah|melengkapi|dilengkapi|terkait|lihat(?: juga)?)${WORD_END}`,
);
const JOINER = sticky(
  `(?:by|to|with|on|at|in favou?r of|in|and|since|as of|oleh|dengan|dan|pada|sejak|per|tanggal)${WORD_END}`,
);
const NUMBER = /#?\d{1,14}(?![\p{L}\p{N}])/uy;
/** After a word, this shows that no sentence goes on from it. */
const STANDS_ALONE = /[*_~`"']{0,4}[^\S\n]{0,80}(?:$|[^\p{L}\p{N} *_~`"'-]|- )/uy;

function matchAt(form: RegExp, text: string, at: number): RegExpExecArray | null {
  form.lastIndex = at;
  return form.exec(text);
}

const past = (form: RegExp, text: string, at: number) => at + (matchAt(form, text, at)?.[0].length ?? 0);

/** The offset past the marks that close what ends at `at`. */
export const pastClosingMarks = (text: string, at: number): number => past(CLOSING, text, at);

/** The first day or month in a text, as it is written. */
export function firstDateIn(text: string): string | undefined {
  for (const { index } of /\d{4}/.test(text) ? text.matchAll(/[\p{L}\p{N}]+/gu) : []) {
    const date = writtenDateAt(text, index);
    if (date) return date;
  }
  return undefined;
}

/** The longest known status that starts at an offset. A team's meaning comes before ours. */
function statusAt(text: string, at: number, team: TeamWords): StatusWord | undefined {
  if (matchAt(REVIEW_TO_COME, text, at)) return undefined;
  const qualified = past(LEAD_IN, text, at);
  const qualifier = matchAt(QUALIFIER, text, qualified);
  const find = (start: number) => {
    const ends = [past(NEXT_WORD, text, start)];
    while (ends.length < LONGEST_WORD) ends.unshift(past(NEXT_WORD, text, ends[0] ?? start));
    for (const end of ends) {
      const word = wordsOf(text.slice(start, end)).join(' ');
      const own = Object.entries(team).find(([name]) => word && wordsOf(name).join(' ') === word)?.[1];
      const meaning = own ?? MEANINGS.get(word);
      if (meaning) return { start, end, meaning, isPast: false };
    }
    return undefined;
  };
  const whole = find(qualified);
  const word = whole ?? (qualifier?.[0] ? find(qualified + qualifier[0].length) : undefined);
  if (!word || whole) return word;
  const isPast = !!qualifier?.groups?.past;
  // What is only partly superseded still holds.
  if (qualifier?.groups?.partly && word.meaning !== 'proposed')
    return { ...word, start: qualified, meaning: 'accepted', isPast };
  return { ...word, isPast };
}

/** Reads the phrase that starts at `from`. The text ends where the phrase may go no further. */
export function readPhrase(text: string, from: number, team: TeamWords = {}): Phrase {
  const phrase: Phrase = { end: from, words: [], hasDate: false, hasLink: false, hasRelation: false };
  /** Words that count only if a date or a link follows. */
  let waiting: StatusWord[] = [];
  let [at, related, successorDue] = [from, false, false];
  let dateInFront: string | undefined;
  const take = (end: number) => {
    phrase.words.push(...waiting);
    [waiting, at, phrase.end] = [[], end, pastClosingMarks(text, end)];
  };

  for (let steps = 0; at < text.length && steps < MOST_STEPS; steps += 1) {
    const start = past(GAP, text, at);
    const [date, link] = [writtenDateAt(text, start), linkAt(text, start)];
    const word = date ? undefined : statusAt(text, start, team);
    const last = waiting.at(-1) ?? phrase.words.at(-1);
    const leadsOn = word ?? (last?.meaning === 'proposed' && !date && !link);
    if (last && leadsOn && ARROW.test(text.slice(at, start))) last.isPast = true;

    if (date) {
      if (last && !last.date) last.date = date;
      else dateInFront = date;
      phrase.hasDate = true;
      take(start + date.length);
    } else if (link && (link.namesRecord ? related || !last || last.meaning !== 'accepted' : successorDue)) {
      [phrase.hasLink, phrase.hasRelation, successorDue] = [true, phrase.hasRelation || related || !!last, false];
      take(link.end);
    } else if (word) {
      const isStruck = /(?:~~|<s>|<del>|\[ \] )[*_]{0,2}$/.test(text.slice(Math.max(at, start - 9), start));
      waiting.push({ ...word, isPast: word.isPast || isStruck, date: dateInFront });
      const isSure = phrase.words.every(({ isPast }) => isPast) || word.isPast || dateInFront !== undefined;
      [at, dateInFront] = [word.end, undefined];
      related ||= !!matchAt(RELATION, text, word.isPast ? past(QUALIFIER, text, start) : start);
      if (isSure || matchAt(STANDS_ALONE, text, at)) take(at);
    } else if (successorDue && matchAt(NUMBER, text, start)) {
      [phrase.hasLink, phrase.hasRelation, successorDue] = [true, true, false];
      take(past(NUMBER, text, start));
    } else if (matchAt(RELATION, text, start)) {
      [at, related] = [past(RELATION, text, start), true];
    } else if (matchAt(JOINER, text, start)) {
      at = past(JOINER, text, start);
      successorDue = last?.meaning === 'superseded' && !phrase.hasLink && /^(?:by|oleh)$/i.test(text.slice(start, at));
    } else if ('[`'.includes(text.charAt(start) || '.')) {
      at = start + 1;
    } else {
      break;
    }
  }
  return phrase;
}

/** Whether a text is only the label of the links that follow it, as "Relates to:" is. */
export const isRelationLabel = (text: string): boolean =>
  text.length < 60 && readPhrase(`${text.replace(/:\W*$/, '')} ADR-1`, 0).hasRelation;

export const statusOfMeaning = (meaning: StatusMeaning | undefined): Status | null =>
  meaning ? STATUS_OF[meaning] : null;

/** The status that a value starts with. Null for a draft, and for a word that is not known. */
export const recordStatus = (value: string): Status | null =>
  statusOfMeaning(readPhrase(value, 0).words.find(({ isPast }) => !isPast)?.meaning);

export const startsWithStatus = (value: string): boolean => readPhrase(value, 0).words.length > 0;

/** What a status value says besides its known word, its successor and its date. */
export const statusRemainder = (value: string): string => value.slice(readPhrase(value, 0).end).trim();
