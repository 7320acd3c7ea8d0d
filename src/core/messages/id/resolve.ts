import type { resolve as english } from '../en/resolve.ts';

export const resolve: typeof english = {
  'resolve.help': 'gabungkan log, catatan, log kerja, dan poin changelog, saat atau tepat setelah merge atau rebase',
  'resolve.noMerge': 'Tidak ada merge atau rebase yang sedang berjalan, atau yang baru selesai tanpa konflik.',
  'resolve.noMerge.fix':
    'Jalankan ini saat git berhenti karena konflik, atau tepat setelah `git merge` atau `git rebase`.',
  'resolve.unknownEntry': ({ path, title }) => `${path} berisi entri yang tidak ada di branch mana pun: ${title}.`,
  'resolve.changedSinceCommit': ({ path }) => `${path} sudah berubah sejak hasil merge di-commit.`,
  'resolve.editedSince': ({ path }) => `${path} diubah selama merge, pada baris yang perlu diubah \`resolve\`.`,
  'resolve.typedSince': ({ path, line }) =>
    `${path} berisi baris yang ditulis selama merge, dan \`resolve\` akan menghilangkannya: ${line}`,
  'resolve.inTheWay.fix':
    'Tidak ada yang diubah. Simpan salinan perubahan Anda, lalu batalkan perubahan itu. Jalankan `tinjau resolve`, baru masukkan lagi.',
  'resolve.leftOut': ({ title }) => `Rebase tadi membuang ${title}, padahal merge ulang akan memunculkannya lagi.`,
  'resolve.leftOut.fix': 'Jalankan `tinjau check` untuk melihat id yang ganda, dan id yang belum dipakai.',

  'resolve.bothChanged': 'Kedua branch mengubah teks yang sama.',
  'resolve.bothEdited': ({ name }) => `${name} diubah di kedua branch.`,
  'resolve.twoStatuses': ({ name, one, other }) =>
    `${name} berstatus ${one} di satu branch dan ${other} di branch lain.`,
  'resolve.renumbered': ({ old, title, id }) => `${old} dipakai di kedua branch: "${title}" sekarang menjadi ${id}.`,
  'resolve.merged': ({ path }) => `${path} sudah digabung.`,
  'resolve.removed': ({ path }) => `${path} dihapus.`,
  'resolve.left': ({ path, conflict }) => `Perlu Anda putuskan di ${path}: ${conflict}`,
  'resolve.next.settle': ({ next }) =>
    `Pilih salah satu teks di antara baris <<<<<<< dan >>>>>>>, hapus baris penandanya, jalankan \`git add\` untuk file itu, lalu \`${next}\`.`,
  'resolve.next.commit': ({ next }) =>
    `Log sudah digabung dan siap di-commit. Bereskan konflik di file lain kalau ada, lalu jalankan \`${next}\`.`,
  'resolve.next.stage': ({ next }) =>
    `Log sudah digabung, tetapi folder .git di sini hanya bisa dibaca. Di luar sandbox, jalankan \`tinjau resolve\` lagi atau \`git add\` untuk file-nya, lalu \`${next}\`.`,
  'resolve.asItShouldBe': 'Log sudah tergabung dengan benar.',
};
