import type { journalRules as english } from '../en/journal-rules.ts';

const SAMPLE = '`## [2026-12-25T08:30:00Z] start`';

export const journalRules: typeof english = {
  'worklog.removed': ({ id, status }) => `Log kerja ${id} hilang, padahal status tugasnya ${status}.`,
  'worklog.removed.hint':
    'Kembalikan berkasnya. Log kerja baru boleh dihapus setelah tugasnya tuntas di branch tujuan.',
  'worklog.entry': ({ heading }) => `Entri "${heading}"`,
  'worklog.moved': ({ heading }) => `Entri "${heading}" dipindahkan ke atas entri yang lebih lama.`,
  'worklog.gone': ({ heading, text }) => `Entri "${heading}" hilang: "${text}".`,
  'worklog.edited.hint': 'Kembalikan seperti semula. Untuk mengoreksinya, tambahkan entri di bawahnya.',
  'worklog.notClosed': ({ heading }) => `Entri "${heading}" tidak didahului close.`,
  'worklog.notClosed.hint': 'Tutup tugasnya dengan ringkasan, baru tandai tuntas.',
  'worklog.unknownKind': ({ heading }) => `Jenis entri "${heading}" tidak dikenal.`,
  'worklog.unknownKind.hint': ({ kinds }) => `Jenis yang ada: ${kinds.join(', ')}.`,
  'worklog.noDate': ({ heading }) => `Entri "${heading}" tidak punya tanggal yang sah.`,
  'worklog.noDate.hint': `Tulis judulnya seperti ${SAMPLE}.`,
  'worklog.beforeStart': ({ heading }) => `Entri "${heading}" ada sebelum start.`,
  'worklog.beforeStart.hint': `Awali log kerja dengan ${SAMPLE}.`,
  'worklog.empty': ({ heading }) => `Entri "${heading}" kosong.`,
  'worklog.empty.hint': ({ kind }) => `Tulis ${kind === 'close' ? 'ringkasannya' : 'apa yang terjadi'} di bawah judul.`,
  'worklog.conflict': 'Berkas ini masih memuat penanda konflik penggabungan.',
  'worklog.conflict.hint': 'Jalankan `tinjau resolve`.',
  'worklog.unclosed': 'Ada blok kode atau komentar yang belum ditutup.',
  'worklog.unclosed.hint': 'Tutup dulu, agar entri sesudahnya tidak tersembunyi.',
  'worklog.badName': 'Nama berkas ini bukan id tugas yang sah.',
  'worklog.noEntry': 'Log kerja ini belum punya entri.',
  'worklog.noEntry.hint': `Awali dengan ${SAMPLE}.`,

  'secret.inFile': ({ kind }) => `Teks ini memuat ${kind}.`,
  'secret.inFile.hint':
    'Hapus dari berkas dan dari commit di branch ini. Kalau sudah di-push, ganti rahasia itu dengan yang baru.',
  'secret.inMessage': ({ kind }) => `Pesan commit ini memuat ${kind}.`,
  'secret.inMessage.hint': 'Tulis ulang pesannya. Kalau sudah di-push, ganti rahasia itu dengan yang baru.',
  'secret.keep':
    'Simpan di memori berkategori `credentials`, yang tidak pernah masuk git, lalu sebut nama memorinya saja.',
  'secret.refused': ({ field, kind }) => `"${field}" memuat ${kind}, jadi tidak ada yang ditulis.`,
  'secret.nameKey': 'Sebut nama memorinya saja.',
  'secret.kind.stored': ({ key }) => `kredensial ${key}`,
  'secret.kind.password': 'kata sandi',
  'secret.kind.aws': 'kunci AWS',
  'secret.kind.key': 'kunci atau token',
  'secret.kind.authorization': 'token otorisasi',
  'secret.kind.urlPassword': 'kata sandi di dalam URL',
  'secret.kind.accessToken': 'token akses',
  'secret.kind.jwt': 'JSON Web Token',
  'secret.kind.privateKey': 'kunci privat',
  'secret.kind.npm': 'token npm',
  'secret.kind.slack': 'token Slack',
  'secret.kind.sendgrid': 'kunci SendGrid',
  'secret.kind.shopify': 'kunci Shopify',
  'secret.kind.github': 'token GitHub',
  'secret.kind.openai': 'kunci OpenAI',
  'secret.kind.anthropic': 'kunci Anthropic',
  'secret.kind.linear': 'kunci Linear',
  'secret.kind.1password': 'token 1Password',

  'repeat.found': ({ name, other, title, status }) =>
    `${name} hampir sama dengan ${other} ("${title}"), yang ${status ? `sudah berakhir dengan status ${status}` : 'masih aktif'}.`,
  'repeat.found.hint': ({ place, other }) =>
    `Baca ${place}. Kalau entri ini melanjutkan atau menggantikannya, sebut ${other} dalam alasannya.`,
};
