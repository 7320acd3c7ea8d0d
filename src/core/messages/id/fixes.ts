import type { fixes as english } from '../en/fixes.ts';

export const fixes: typeof english = {
  'fixes.option': 'perbaiki temuan yang aman diperbaiki otomatis, lalu periksa lagi',
  'fixes.canFix': '`tinjau check --fix` bisa memperbaikinya.',
  'fixes.nothingDone': 'Tidak ada yang bisa diperbaiki otomatis, jadi tidak ada file yang diubah.',
  'fixes.commit': ({ paths }) => `Lihat perubahannya, lalu commit: ${paths.join(', ')}.`,

  'fixes.putBack': ({ name, path }) => `${name} dikembalikan ke ${path}.`,
  'fixes.droppedCopy': ({ name, path }) => `Salinan ${name} yang sama persis dihapus dari ${path}.`,
  'fixes.renumbered': ({ old, id, title }) =>
    `"${title}" mendapat id baru ${id}, karena ${old} sudah dipakai entri lain.`,
  'fixes.checkMentions': ({ old, id }) => `Kalau teks baru Anda menyebut ${old} untuk entri itu, ganti dengan ${id}.`,
  'fixes.movedToEnd': ({ name, path }) => `${name} dipindahkan ke urutan terbaru di ${path}.`,
  'fixes.movedBack': ({ name, path }) => `${name} dipindahkan ke tempatnya semula di ${path}.`,
  'fixes.archived': ({ name, path }) => `${name} sudah berakhir, jadi dipindahkan ke ${path}.`,
  'fixes.unreleased': ({ item, path }) =>
    `"${item}" dipindahkan dari rilis lama ke bagian yang belum dirilis di ${path}.`,
  'fixes.corrected': ({ old, id, archive }) =>
    `Perubahan pada ${old} disimpan sebagai koreksi. Teks barunya menjadi ${id}. Teks lama ${old} masuk ke ${archive}, dengan status diganti oleh ${id}.`,
  'fixes.onlyATypo': ({ old, label }) =>
    `Kalau itu hanya salah ketik, batalkan perbaikan ini. Lalu jalankan \`tinjau restore ${old}\` untuk membuang perubahannya, atau minta label ${label} ke admin repositori agar perubahannya boleh masuk.`,

  'fixes.notMended': ({ names }) =>
    `${names.join(', ')} perlu Anda perbaiki sendiri, karena perbaikan otomatis tidak aman.`,
  'fixes.readOtherwise': ({ path }) => `Pengaturan untuk ${path} di branch ini berbeda dari yang di branch tujuan.`,
  'fixes.pathTaken': ({ path }) => `Sudah ada file lain di ${path}.`,
};
