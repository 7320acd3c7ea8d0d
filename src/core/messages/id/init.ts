import type { init as english } from '../en/init.ts';

const some = (paths: string[]) =>
  paths.length > 4 ? `${paths.slice(0, 3).join(', ')}, dan ${paths.length - 3} lainnya` : paths.join(', ');

export const init: typeof english = {
  'init.help': 'siapkan Tinjau di repositori ini, dengan aturan yang sesuai riwayatnya; tidak menimpa apa pun',
  'init.help.lang': 'bahasa yang dipakai Tinjau di repositori ini',
  'init.help.uses': 'alamat Action, untuk workflow',
  'init.help.hooks': 'pasang hook git pre-commit, commit-msg, dan pre-push',
  'init.help.agents': 'pasang hook, server MCP, dan petunjuk untuk Claude Code, Codex, dan Gemini CLI',
  'init.help.strict': 'wajibkan keempat aturan commit, dan jangan longgarkan aturan apa pun',
  'init.badAddress': ({ uses }) => `"${uses}" bukan alamat Action.`,
  'init.badAddress.fix': 'Tulis OWNER/REPO@REF, misalnya acme/tinjau@v2.',
  'init.progress': ({ done, total }) => `Mencoba aturan pada perubahan sebelumnya: ${done} dari ${total}`,

  'init.step.found': 'ditemukan',
  'init.step.unread': 'dilewati',
  'init.step.wrote': 'disimpan',
  'init.step.kept': 'dibiarkan',
  'init.step.lowered': 'dilonggarkan',
  'init.step.offer': 'saran',
  'init.step.todo': 'tugas Anda',

  'init.found.log': ({ path, count, kind }) => `${path}${kind ? `: ${kind}` : ''}, berisi ${count} entri`,
  'init.found.changelogs': ({ paths, tool }) => `${some(paths)}, ${tool ? `ditulis oleh ${tool}` : 'ditulis manual'}`,
  'init.unread.headings': ({ paths }) =>
    `Tidak ada rilis yang terbaca di ${some(paths)}. Tiap rilis diawali judul seperti \`## 1.2.0\`.`,
  'init.unread.markup': ({ paths }) => `Aturan changelog hanya membaca Markdown, jadi ${some(paths)} tidak diperiksa.`,
  'init.replay.gap': ({ count, cause }) =>
    `${count} perubahan sebelumnya gagal diperiksa, jadi tidak dihitung. ${cause}`,

  'init.lowered': ({ rule, level, maxLength }) =>
    maxLength
      ? `${rule} mengizinkan ${maxLength} karakter.`
      : `${rule} ${level === 'off' ? 'dimatikan' : 'menjadi peringatan'}.`,
  'init.lowered.off': ({ rule, passed, total }) =>
    `${passed} dari ${total} perubahan sebelumnya memenuhi ${rule}, jadi peringatannya akan terlalu sering muncul.`,
  'init.exempt': ({ bots }) =>
    `Commit dari ${some(bots)} dibuat oleh bot, jadi tidak perlu alasan atau poin changelog. Lihat \`commits.exempt\`.`,
  'init.lowered.level': ({ rule, passed, total }) =>
    `${passed} dari ${total} perubahan sebelumnya memenuhi ${rule} (${Math.floor((100 * passed) / total)}%), padahal perlu 95% agar aturan ini tetap diwajibkan.`,
  'init.lowered.length': ({ passed, total, usual, widerPassed, wider }) =>
    `Dari ${total} perubahan sebelumnya, ${passed} judul commit-nya muat dalam ${usual} karakter, dan ${widerPassed} dalam ${wider} karakter.`,
  'init.met.level': ({ rule, passed, total }) =>
    `Tim Anda sekarang memenuhi ${rule}: ${passed} dari ${total} perubahan lolos. Agar aturan ini berlaku seperti semula, hapus barisnya di bawah \`rules\`.`,
  'init.met.length': ({ passed, total, usual }) =>
    `Tim Anda sekarang memenuhi commit-length pada ${usual} karakter: ${passed} dari ${total} perubahan lolos. Untuk kembali ke batas itu, hapus \`max-length\`.`,

  'init.offer.amendments': ({ path, count }) =>
    `${count} perubahan sebelumnya menambahkan amendemen pada keputusan di ${path} tanpa menulis ulang isinya. Dengan \`amendments\`, itu diizinkan.`,
  'init.offer.living': ({ path, count }) =>
    `${count} perubahan sebelumnya mengubah keputusan lama di ${path}. Kalau isinya dipakai sebagai spesifikasi, pakai \`living\` agar perubahannya hanya diberi peringatan.`,
  'init.offer.statuses': ({ words }) =>
    `Tinjau tidak mengenal status berikut, jadi ADR-nya dikunci seperti yang sudah diterima: ${some(words)}. Artinya juga bisa diatur menjadi proposed, rejected, atau superseded.`,
  'init.offer.months': ({ count, due, months }) =>
    `${count} keputusan aktif tidak punya bulan tinjauan. Kalau ditinjau setelah ${months} bulan, ${due} di antaranya perlu ditinjau sekarang.`,
  'init.offer.bots': ({ bots }) => `Commit dari ${some(bots)} dibuat oleh bot, dan bisa dikecualikan.`,
  'init.offer.set': ({ setting }) => `Karena itu, \`${setting}\` dipasang di konfigurasi.`,
  'init.offer.written': ({ setting }) =>
    `\`${setting}\` sudah disiapkan di konfigurasi; hapus tanda # untuk memakainya.`,
  'init.offer.add': ({ setting, place }) => `Pengaturannya \`${setting}\`, di bawah ${place} dalam konfigurasi.`,
  'init.config.since': 'Riwayat baca dicatat mulai bulan ini, jadi bulan-bulan sebelumnya tidak dihitung.',

  'init.todo.firstLog': 'Buat log pertama di lokasi yang ada di konfigurasi: `tinjau tambah LOKASI`.',
  'init.todo.log': ({ config, item }) =>
    `Agar log ini diperiksa, tambahkan di urutan teratas \`decisions.logs\` dalam ${config}: ${item}`,
  'init.todo.changelogs': ({ config, files }) =>
    `Agar semua changelog diperiksa, isi \`changelog.files\` dalam ${config} dengan: ${files}`,
  'init.todo.strict': ({ config, rules }) =>
    `Untuk mewajibkannya, atur aturan berikut menjadi error di bawah \`rules\` dalam ${config}: ${rules.join(', ')}`,
  'init.todo.language': ({ config, language }) =>
    `Agar bahasa ini terus dipakai, tulis \`language: ${language}\` dalam ${config}.`,

  'init.trial': ({ total, failing }) =>
    `Dari ${total} perubahan terakhir, ${failing} tidak akan lolos. Hanya perubahan baru yang diperiksa.`,
  'init.trial.rule': ({ rule, level }) => `${rule} (${level === 'error' ? 'kesalahan' : 'peringatan'})`,
  'init.trial.none': 'Belum ada riwayat perubahan untuk menguji aturan ini.',
  'init.next': 'Berikutnya: commit file-file ini, lalu tulis keputusan Anda dengan `tinjau tambah`.',

  'init.workflow.owner': ({ paths }) =>
    `Di ${paths.join(' dan ')}, ganti OWNER dengan akun GitHub tempat Tinjau disimpan. Lewati kalau Anda belum memakai GitHub.`,
  'init.workflow.taken': ({ path }) =>
    `${path} sudah ada, tetapi tidak menjalankan bagian Tinjau ini. Ganti namanya, lalu jalankan \`tinjau init\` lagi.`,
};
