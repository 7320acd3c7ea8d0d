import type { ties as english } from '../en/ties.ts';

const listed = ({ paths, more }: { paths: string[]; more: number }) =>
  `${paths.join(', ')}${more > 0 ? ` dan ${more} lainnya` : ''}`;

export const ties: typeof english = {
  'ties.own': ({ commit }) => `${commit ? `Commit ${commit}` : 'Pull request ini'} menyebut keputusan ini.`,
  'ties.declared': (files) => `Keputusan ini mengatur ${listed(files)}.`,
  'ties.named': ({ name }) => `Isinya menyebut ${name}.`,
  'ties.namedFolder': ({ name, path }) => `Isinya menyebut ${name}, tempat ${path} berada.`,
  'ties.cited': ({ place }) => `Disebut di ${place}.`,
  'ties.citedEarlier': ({ place, id }) => `${place} menyebut ${id}, yang diganti oleh keputusan ini.`,
  'ties.pastCited': ({ path, commit }) => `${path} pernah diubah di commit ${commit}, yang menyebut keputusan ini.`,
  'ties.pastWritten': ({ path, commit }) => `${path} pernah diubah bersama keputusan ini, di commit ${commit}.`,
  'ties.titled': ({ path }) => `Nama ${path} berisi kata-kata dari judulnya.`,
  'ties.related': 'Keputusan terkait',
  'why.label.tie': 'kaitan',
  'ties.notRead': ({ cause }) =>
    `Baris yang diubah tidak bisa dibaca, jadi keputusan terkait dan sebutan keputusan yang sudah berakhir mungkin terlewat: ${cause}`,

  'ties.hook': 'Keputusan berikut berlaku untuk file yang baru Anda ubah:',
  'ties.hook.advice':
    'Baca yang ada hubungannya dengan perubahan Anda. Kalau perubahan itu bertentangan dengan salah satunya, beri tahu pengguna dulu.',

  'ties.stale': ({ name, status }) => `Baris ini menyebut ${name}, yang sudah ${status}.`,
  'ties.stale.follow': ({ name, title }) =>
    `Cek apakah isinya sesuai dengan ${name} (${title}), lalu sebut keputusan itu saja.`,
  'ties.stale.hint':
    'Cek apakah bagian ini masih perlu. Kalau baris ini hanya menceritakan riwayat, tulis di situ bahwa keputusannya sudah dibatalkan.',

  'drift.title': 'Keputusan dan file yang tidak lagi sejalan',
  'drift.short': 'Tidak sejalan',
  'drift.lead':
    'Keputusan aktif yang file-nya sudah hilang, dan keputusan yang sudah berakhir tetapi masih disebut di file lain.',
  'drift.paths-gone': (files) => `Semua file yang disebutnya sudah tidak ada: ${listed(files)}`,
  'drift.cited-after-end': (files) => `Masih disebut di ${listed(files)}`,
  'drift.gone': 'Masih aktif, tetapi file-nya sudah hilang',
  'drift.cited': 'Sudah berakhir, tetapi masih disebut',
  'drift.count': ({ count }) => `${count} keputusan menyebut file yang sudah hilang.`,
  'issue.gone.title': ({ name }) => `File-nya sudah hilang: ${name}`,
  'issue.gone':
    'Keputusan ini masih aktif, tetapi semua file yang disebutnya sudah dihapus atau dipindah. Apakah masih berlaku?',
  'closing.notGone': ({ name }) => `${name} sudah punya catatan baru, atau file yang disebutnya sudah kembali.`,
};
