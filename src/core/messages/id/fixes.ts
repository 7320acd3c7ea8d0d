import type { fixes as english } from '../en/fixes.ts';

export const fixes: typeof english = {
  'fixes.option': 'perbaiki temuan yang aman diperbaiki otomatis, lalu periksa lagi',
  'fixes.canFix': '`tinjau check --fix` bisa memperbaikinya.',
  'fixes.nothingDone': 'Tidak ada yang bisa diperbaiki otomatis, jadi tidak ada berkas yang diubah.',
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
    `Perubahan pada ${old} dijadikan koreksi: teks barunya kini menjadi entri ${id}, sedangkan ${old} disimpan di ${archive} dengan teks lamanya dan status diganti oleh ${id}.`,
  'fixes.onlyATypo': ({ old, label }) =>
    `Kalau itu hanya salah ketik, batalkan perbaikan ini. Lalu jalankan \`tinjau restore ${old}\` untuk membuang perubahannya, atau minta label ${label} kepada pengelola untuk mempertahankannya.`,

  'fixes.notMended': ({ names }) =>
    `${names.join(', ')} perlu Anda perbaiki sendiri, karena perbaikan otomatis tidak aman.`,
  'fixes.readOtherwise': ({ path }) => `Konfigurasi branch ini membaca ${path} secara berbeda dari branch tujuan.`,
  'fixes.pathTaken': ({ path }) => `Sudah ada berkas lain di ${path}.`,
};
