import type { resolve as english } from '../en/resolve.ts';

export const resolve: typeof english = {
  'resolve.help': 'gabungkan log, catatan, log kerja, dan butir changelog, saat atau tepat setelah merge atau rebase',
  'resolve.noMerge': 'Tidak ada merge atau rebase yang sedang berjalan, atau yang baru selesai tanpa konflik.',
  'resolve.noMerge.fix':
    'Jalankan ini saat git berhenti karena konflik, atau tepat setelah `git merge` atau `git rebase`.',
  'resolve.unknownEntry': ({ path, title }) => `${path} memuat entri yang tidak ada di branch mana pun: ${title}.`,
  'resolve.changedSinceCommit': ({ path }) => `${path} sudah berubah sejak hasil penggabungan di-commit.`,
  'resolve.editedSince': ({ path }) => `${path} diubah selama penggabungan, pada baris yang perlu diubah \`resolve\`.`,
  'resolve.typedSince': ({ path, line }) =>
    `${path} memuat baris yang ditulis selama penggabungan, dan \`resolve\` akan menghilangkannya: ${line}`,
  'resolve.inTheWay.fix':
    'Tidak ada yang diubah. Salin dulu perubahan itu dan batalkan, jalankan `tinjau resolve`, lalu tulis kembali.',
  'resolve.leftOut': ({ title }) =>
    `Rebase tadi membuang ${title}, padahal penggabungan ulang akan memunculkannya lagi.`,
  'resolve.leftOut.fix': 'Jalankan `tinjau check`: id yang ganda akan disebutkan, beserta id yang belum dipakai.',

  'resolve.bothChanged': 'Kedua branch mengubah teks yang sama.',
  'resolve.bothEdited': ({ name }) => `${name} diubah di kedua branch.`,
  'resolve.twoStatuses': ({ name, one, other }) =>
    `${name} berstatus ${one} di satu branch dan ${other} di branch lain.`,
  'resolve.renumbered': ({ old, title, id }) => `${old} dipakai di kedua branch: "${title}" kini menjadi ${id}.`,
  'resolve.merged': ({ path }) => `${path} sudah digabung.`,
  'resolve.removed': ({ path }) => `${path} dihapus.`,
  'resolve.left': ({ path, conflict }) => `Perlu Anda putuskan di ${path}: ${conflict}`,
  'resolve.next.settle': ({ next }) =>
    `Pilih salah satu teks di antara baris <<<<<<< dan >>>>>>>, hapus baris penandanya, jalankan \`git add\` untuk berkas itu, lalu \`${next}\`.`,
  'resolve.next.commit': ({ next }) =>
    `Log sudah digabung dan siap di-commit. Bereskan konflik di berkas lain kalau ada, lalu jalankan \`${next}\`.`,
  'resolve.next.stage': ({ next }) =>
    `Log sudah digabung, tetapi folder .git di sini hanya bisa dibaca. Di luar sandbox, jalankan \`tinjau resolve\` lagi atau \`git add\` untuk berkasnya, lalu \`${next}\`.`,
  'resolve.asItShouldBe': 'Log sudah tergabung dengan benar.',
};
