import type { StatusMeaning } from '../../config/config.ts';
import { STATUS_MEANINGS } from '../../config/settings.ts';
import { wordsOf } from '../../text/strings.ts';

/** A team's own words, from `decisions.statuses`. */
export type TeamWords = Readonly<Record<string, StatusMeaning>>;

/** Every word that a status may have, by its role: English, then Indonesian. Brackets hold alternatives. */
const WORDS = {
  accepted: `accepted, approved, adopted, agreed, decided, ratified, confirmed, enacted, final, finali[sz]ed,
    implementable, implementing, implemented, done, completed?, active, current, effective, in (effect|force|use),
    amended, diterima, disetujui, disepakati, diputuskan, ditetapkan, diadopsi, diterapkan,
    dilaksanakan, diimplementasikan, berlaku, aktif, selesai`,
  proposed: `propos(ed|al|ing), draft(ed|ing)?, pending, provisional, tentative, undecided, review, discussion,
    (in|under) (review|consideration|discussion), (ready for|needs) review, rfc, request for comments, tbd,
    to be decided, wip, work in progress, on hold, deferred, postponed, awaiting, final (draft|review),
    (active|ongoing|open|open for) discussion, suggested, unapproved, not (decided|yet), diusulkan, usulan, diajukan, draf, rancangan, konsep, menunggu, ditunda,
    tertunda, sementara, (sedang )?(ditinjau|dibahas), dalam (tinjauan|peninjauan|pembahasan),
    belum (diputuskan|diterima|disetujui)`,
  rejected: `rejected, declined, denied, not (accepted|adopted|approved), invalidated, deprecated, withdrawn, reverted,
    reversed, revoked, rescinded, rolled back, abandoned, dropped, discarded, cancell?ed, retired, obsoleted?, outdated,
    archived, inactive, ditolak, dibatalkan, batal, ditarik, dicabut, ditinggalkan, dihentikan, usang, kedaluwarsa,
    tidak (berlaku|diterima|disetujui)`,
  // adr-tools spells it with a c.
  superseded: 'super(s|c|se)eded, replaced, diganti(kan)?',
  /** What leads up to a status, and says nothing itself. */
  leadIn: `(the status of )?(this|the) (adr|decision|record|proposal) (is|was|has been)( now| currently)?, fully,
    effectively, telah, sudah`,
  /** The label of an aside, or GitHub's `[!NOTE]`. */
  notice: String.raw`(\[!)?(note|notice|important|warning|caution|update|catatan|penting)(?=[\]:*])`,
  /** The earlier step in "Proposal accepted" and "Reviewed and approved", and the verdict that must follow it. */
  step: 'proposal, rfc, draft, usulan, (proposed|reviewed|diusulkan),?( (and|then|dan|lalu)){1,2}',
  verdict: 'accepted, approved, adopted, rejected, declined, withdrawn, diterima, disetujui, ditolak',
  past: 'formerly, previously, originally, was:, sebelumnya, semula',
  partly: String.raw`partly, partially, in part, sebagian, (?<=§\s?)\d[\d.]*`,
  /** How another record relates to this one. */
  relation: `((is|was|partly|partially) ){0,2}(super[sc]ed|amend|replac|refin|extend|clarif|updat|modif|complement|
    supplement|deprecat|obsolet|revis|relat|link|depend|follow|build|requir|referenc)(e?s|e?d|e|ies|ied)?, see( also)?,
    successor, predecessor, menggantikan, mengubah, diubah, melengkapi, dilengkapi, terkait, lihat( juga)?`,
  /** In front of a record, any passive verb is a relation: `narrowed by`. In a status, it needs no `by`. */
  passive: String.raw`((is|was|partly|partially) ){0,2}(\p{L}+(ed|en|wn|ne)|di\p{L}+)( in part| partly| partially| sebagian)? (by|oleh)`,
  verb: String.raw`(is |was |\p{L}+ly )?\p{L}+(( (\p{L}+ly|out|up|down|over|back|sebagian))? (by|to|on|upon|of|in|into|
    for|from|with|oleh|dengan|dari|ke|pada))?`,
  by: 'by, oleh',
  joiner: 'to, with, on, at, in, in favou?r of, and, since, as of, dengan, dan, pada, sejak, per, tanggal',
};

export type Role = keyof typeof WORDS;

const BETWEEN = String.raw`[-\s_]{1,9}`;
const patterns = new Map<string, RegExp>();

/** Of the words that start alike, the one with the most parts is tried first. */
function patternOf(list: string): RegExp {
  const known = patterns.get(list);
  if (known) return known;
  const words = list.replace(/(?<=\|)\n\s+/g, '').split(/,\s+/);
  const choices = words.sort((a, b) => b.split(' ').length - a.split(' ').length).join('|');
  const pattern = new RegExp(String.raw`(?:${choices.replaceAll(' ', BETWEEN)})(?![\p{L}\p{M}\p{N}])`, 'iuy');
  patterns.set(list, pattern);
  return pattern;
}

/** The offset past what a sticky pattern matches at an offset, or that offset itself. */
export function pastMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** The offset past the word of a role that starts at an offset, or that offset itself. */
export const pastWord = (role: Role, text: string, at: number): number => pastMatch(patternOf(WORDS[role]), text, at);

/** The longest status word that starts at an offset. A team's meaning comes before ours. */
export function statusWordAt(
  text: string,
  at: number,
  team: TeamWords,
): { end: number; meaning: StatusMeaning } | undefined {
  const found = [
    ...Object.entries(team).map(([word, meaning]) => ({
      end: pastMatch(patternOf(wordsOf(word).join(' ')), text, at),
      meaning,
    })),
    ...STATUS_MEANINGS.map((meaning) => ({ end: pastWord(meaning, text, at), meaning })),
  ];
  return found.filter(({ end }) => end > at).sort((a, b) => b.end - a.end)[0];
}
