import type { common as english } from '../en/common.ts';

export const common: typeof english = {
  'common.verbatim': ({ text }) => text,
  'common.sentences': ({ sentences }) => sentences.join(' '),
  'common.lines': ({ lines }) => lines.join('\n'),

  'git.noFolder': ({ directory }) => `Folder ${directory} tidak ada.`,
  'git.noFolder.fix': 'Sebutkan folder di dalam repositori git.',
  'git.notInstalled': 'Git belum terpasang, atau tidak ada di PATH.',
  'git.tooOld': 'Versi git Anda sudah terlalu lama untuk Tinjau.',
  'git.install': 'Pasang git 2.31 atau yang lebih baru.',
  'git.noRepository': ({ directory, cause }) =>
    `${directory} bukan bagian dari repositori git. Pesan dari git: ${cause}`,
  'git.noRepository.fix': 'Jalankan Tinjau di dalam repositori, atau buat dulu dengan `git init`.',
  'git.noObject': ({ oid }) => `Git tidak bisa membaca objek ${oid}. Jalankan \`git fetch\` atau \`git fsck\`.`,

  'file.missing': ({ path }) => `File ${path} tidak ada.`,
  'file.missing.fix': 'Cek lagi nama dan lokasinya.',
  'file.tooLarge': ({ path }) => `Ukuran ${path} lebih dari 20 MB.`,
  'file.tooLarge.fix': 'Pecah menjadi beberapa file yang lebih kecil.',
  'file.isLink': ({ path }) => `${path} hanya symlink, bukan file aslinya.`,
  'file.isLink.fix': 'Taruh file aslinya di sana, atau kecualikan symlink itu di konfigurasi.',
  'file.notUtf8': ({ path }) => `${path} tidak disimpan sebagai UTF-8.`,
  'file.notUtf8.fix': 'Simpan ulang sebagai UTF-8.',
  'file.tooDeep': ({ path, levels, line }) =>
    `Kutipan atau daftar di ${path} baris ${line} menjorok lebih dari ${levels} tingkat.`,
  'file.tooDeep.fix': 'Kurangi tingkatnya, atau masukkan ke blok kode.',
};
