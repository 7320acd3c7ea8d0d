import type { journalRules as english } from '../en/journal-rules.ts';

const SAMPLE = '`## [2026-12-25T08:30:00Z] start`';

export const journalRules: typeof english = {
  'worklog.removed': ({ id, status }) => `Log kerja ${id} hilang, padahal status tugasnya ${status}.`,
  'worklog.removed.hint':
    'Kembalikan file-nya. Log kerja hanya boleh dihapus kalau tugasnya sudah tuntas di branch tujuan.',
  'worklog.entry': ({ heading }) => `Entri "${heading}"`,
  'worklog.moved': ({ heading }) => `Entri "${heading}" dipindahkan ke atas entri yang lebih lama.`,
  'worklog.gone': ({ heading, text }) => `Entri "${heading}" hilang: "${text}".`,
  'worklog.edited.hint': 'Kembalikan seperti semula. Untuk mengoreksinya, tambahkan entri di bawahnya.',
  'worklog.notClosed': ({ heading }) => `Entri "${heading}" tidak didahului close.`,
  'worklog.notClosed.hint': 'Tutup tugasnya dengan ringkasan, baru tandai tuntas.',
  'worklog.unknownKind': ({ heading }) => `Jenis entri "${heading}" tidak dikenal.`,
  'worklog.unknownKind.hint': ({ kinds }) => `Jenis yang ada: ${kinds.join(', ')}.`,
  'worklog.noDate': ({ heading }) => `Tanggal entri "${heading}" belum ada atau tidak valid.`,
  'worklog.noDate.hint': `Tulis judulnya seperti ${SAMPLE}.`,
  'worklog.beforeStart': ({ heading }) => `Entri "${heading}" ada sebelum start.`,
  'worklog.beforeStart.hint': `Awali log kerja dengan ${SAMPLE}.`,
  'worklog.empty': ({ heading }) => `Entri "${heading}" kosong.`,
  'worklog.empty.hint': ({ kind }) => `Tulis ${kind === 'close' ? 'ringkasannya' : 'apa yang terjadi'} di bawah judul.`,
  'worklog.conflict': 'File ini masih berisi penanda konflik merge.',
  'worklog.conflict.hint': 'Jalankan `tinjau resolve`.',
  'worklog.unclosed': 'Ada blok kode atau komentar yang belum ditutup.',
  'worklog.unclosed.hint': 'Tutup dulu, agar entri sesudahnya tidak tersembunyi.',
  'worklog.badName': 'Nama file ini bukan id tugas yang valid.',
  'worklog.noEntry': 'Log kerja ini belum punya entri.',
  'worklog.noEntry.hint': `Awali dengan ${SAMPLE}.`,

  'secret.inFile': ({ kind }) => `Teks ini berisi ${kind}.`,
  'secret.inFile.hint':
    'Hapus dari file dan dari commit di branch ini. Kalau sudah di-push, ganti kata sandi atau token itu.',
  'secret.inMessage': ({ kind }) => `Pesan commit ini berisi ${kind}.`,
  'secret.inMessage.hint': 'Tulis ulang pesannya. Kalau sudah di-push, ganti kata sandi atau token itu.',
  'secret.keep':
    'Simpan di memori dengan kategori `credentials`, yang tidak pernah masuk git, lalu sebut nama memorinya saja.',
  'secret.refused': ({ field, kind }) => `"${field}" berisi ${kind}, jadi tidak ada yang disimpan.`,
  'secret.nameKey': 'Sebut nama memorinya saja.',
  'secret.kind.stored': ({ key }) => `kredensial ${key}`,
  'secret.kind.password': 'kata sandi',
  'secret.kind.aws': 'access key AWS',
  'secret.kind.key': 'API key atau token',
  'secret.kind.authorization': 'token otorisasi',
  'secret.kind.urlPassword': 'kata sandi di dalam URL',
  'secret.kind.accessToken': 'token akses',
  'secret.kind.jwt': 'JSON Web Token',
  'secret.kind.privateKey': 'private key',
  'secret.kind.npm': 'token npm',
  'secret.kind.slack': 'token Slack',
  'secret.kind.sendgrid': 'API key SendGrid',
  'secret.kind.shopify': 'API key Shopify',
  'secret.kind.github': 'token GitHub',
  'secret.kind.openai': 'API key OpenAI',
  'secret.kind.anthropic': 'API key Anthropic',
  'secret.kind.linear': 'API key Linear',
  'secret.kind.1password': 'token 1Password',

  'repeat.found': ({ name, other, title, status }) =>
    `${name} hampir sama dengan ${other} ("${title}"), yang ${status ? `sudah berakhir dengan status ${status}` : 'masih aktif'}.`,
  'repeat.found.hint': ({ place, other }) =>
    `Baca ${place}. Kalau entri ini melanjutkan atau menggantikannya, sebut ${other} dalam alasannya.`,
};
