import type { ties as english } from '../en/ties.ts';

const listed = ({ paths, more }: { paths: string[]; more: number }) =>
  `${paths.join(', ')}${more > 0 ? ` dan ${more} lainnya` : ''}`;

export const ties: typeof english = {
  'ties.own': ({ commit }) => `${commit ? `Commit ${commit}` : 'Pull request ini'} menyebutnya.`,
  'ties.declared': (files) => `Keputusan ini mengatur ${listed(files)}.`,
  'ties.named': ({ name }) => `Isinya menyebut ${name}.`,
  'ties.namedFolder': ({ name, path }) => `Isinya menyebut ${name}, tempat ${path} berada.`,
  'ties.cited': ({ place }) => `Disebut di ${place}.`,
  'ties.citedEarlier': ({ place, id }) => `${place} menyebut ${id}, yang diganti oleh keputusan ini.`,
  'ties.pastCited': ({ path, commit }) => `${path} pernah diubah di commit ${commit}, yang menyebut keputusan ini.`,
  'ties.pastWritten': ({ path, commit }) => `${path} pernah diubah bersama keputusan ini, di commit ${commit}.`,
  'ties.titled': ({ path }) => `Nama ${path} memuat kata-kata dari judulnya.`,
  'ties.related': 'Keputusan terkait',
  'why.label.tie': 'kaitan',
  'ties.notRead': ({ cause }) =>
    `Baris yang diubah tidak bisa dibaca, jadi keputusan terkait dan rujukan usang mungkin terlewat: ${cause}`,

  'ties.hook': 'Keputusan ini berlaku untuk berkas yang baru Anda ubah:',
  'ties.hook.advice':
    'Baca yang ada hubungannya dengan perubahan Anda. Kalau perubahan itu bertentangan dengan salah satunya, beri tahu pengguna dulu.',

  'ties.stale': ({ name, status }) => `Baris ini merujuk ke ${name}, yang sudah ${status}.`,
  'ties.stale.follow': ({ name, title }) =>
    `Periksa apakah isinya sesuai dengan ${name} (${title}), lalu rujuk ke sana.`,
  'ties.stale.hint':
    'Periksa apakah bagian ini masih perlu. Kalau baris ini hanya menceritakan riwayat, tulis di situ bahwa keputusannya sudah dibatalkan.',

  'drift.title': 'Keputusan dan berkas yang tidak lagi sejalan',
  'drift.short': 'Tidak sejalan',
  'drift.lead': 'Keputusan aktif yang berkasnya sudah hilang, dan keputusan yang sudah berakhir tetapi masih dirujuk.',
  'drift.paths-gone': (files) => `Semua berkas yang disebutnya sudah tidak ada: ${listed(files)}`,
  'drift.cited-after-end': (files) => `Masih dirujuk di ${listed(files)}`,
  'drift.gone': 'Masih aktif, tetapi berkasnya sudah hilang',
  'drift.cited': 'Sudah berakhir, tetapi masih dirujuk',
  'drift.count': ({ count }) => `${count} keputusan kehilangan berkas yang disebutnya.`,
  'issue.gone.title': ({ name }) => `Berkas sudah hilang untuk ${name}`,
  'issue.gone':
    'Keputusan ini masih aktif, tetapi semua berkas yang disebutnya sudah dihapus atau dipindah. Apakah masih berlaku?',
  'closing.notGone': ({ name }) => `${name} sudah punya catatan baru, atau berkas yang disebutnya sudah kembali.`,
};
