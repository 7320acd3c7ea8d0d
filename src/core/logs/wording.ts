import type { Language } from '../text/language.ts';

const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

/** The words that Tinjau itself writes into users' files. */
export const WORDING = {
  en: {
    kind: 'decision',
    folder: 'decisions',
    firstLog: 'general',
    logTitle: (domain: string) => `# ${capitalised(domain)}\n`,
    archiveTitle: (domain: string) => `# ${capitalised(domain)}: archive\n`,
    rulebook: 'RULES.md',
    rulebookTitle: '# Rules\n',
    replaces: (id: string) => `Replaces ${id}.`,
    kept: (id: string, date: string) => `Kept from ${id} on ${date}:`,
    introduction:
      'Read this log before a piece of work (`tinjau read`), and add to it at the end (`tinjau add`).\nNew entries go at the bottom. In an old one, only the status may change.',
  },
  id: {
    kind: 'keputusan',
    folder: 'keputusan',
    firstLog: 'umum',
    logTitle: (domain: string) => `# Keputusan: ${domain}\n`,
    archiveTitle: (domain: string) => `# Arsip keputusan: ${domain}\n`,
    rulebook: 'ATURAN.md',
    rulebookTitle: '# Aturan\n',
    replaces: (id: string) => `Menggantikan ${id}.`,
    kept: (id: string, date: string) => `Dilanjutkan dari ${id} pada ${date}:`,
    introduction:
      'Baca log ini sebelum mulai bekerja (`tinjau baca`), dan tulis keputusan baru setelah selesai (`tinjau tambah`).\nEntri baru ditulis paling bawah. Pada entri lama, hanya status yang boleh diubah.',
  },
} satisfies Record<Language, unknown>;
