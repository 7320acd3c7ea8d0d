import type { config as english } from '../en/config.ts';

export const config: typeof english = {
  'config.changed': 'Konfigurasi berubah.',
  'config.changed.hint':
    'Perubahan itu berlaku setelah digabung. Pemeriksaan ini masih memakai konfigurasi branch tujuan.',
  'config.at': ({ place, problem }) => `${place}: ${problem}`,
  'config.tooLarge': 'Ukuran konfigurasi lebih dari 100 KB.',
  'config.tooLarge.hint': 'Ganti daftar yang panjang dengan pola seperti `keputusan/*.md`.',
  'config.notYaml': ({ cause }) => `Konfigurasi ini bukan YAML yang valid: ${cause}`,
  'config.notYaml.hint': 'Perbaiki YAML-nya. Pakai spasi, bukan tab, dan beri tanda kutip pada pola yang diawali *.',
  'config.unknownKey': ({ key, nearest }) =>
    `Pengaturan "${key}" tidak dikenal. Yang paling mirip adalah "${nearest}".`,
  'config.unknownKey.hint': ({ keys }) => `Pengaturan yang ada di sini: ${keys.join(', ')}.`,

  'config.notKeys': ({ key }) =>
    `${key ? `Di konfigurasi, "${key}"` : 'Konfigurasi'} harus berisi pasangan nama dan nilai.`,
  'config.notText': ({ key }) => `Di konfigurasi, "${key}" harus berupa teks.`,
  'config.empty': ({ key }) => `Di konfigurasi, "${key}" tidak boleh kosong.`,
  'config.tooLong': ({ key }) => `Di konfigurasi, "${key}" terlalu panjang.`,
  'config.notList': ({ key }) => `Di konfigurasi, "${key}" harus berupa daftar, misalnya [a, b].`,
  'config.notWhole': ({ key }) => `Di konfigurasi, "${key}" harus berupa bilangan bulat.`,
  'config.notMonth': ({ key }) => `Di konfigurasi, "${key}" harus berupa bulan, misalnya 2026-12.`,
  'config.notBoolean': ({ key }) => `Di konfigurasi, "${key}" harus true atau false.`,
  'config.notSource': ({ key }) => `Di konfigurasi, "${key}" harus berupa lokasi file atau pola, atau punya \`path\`.`,
  'config.notOwners': ({ key }) =>
    `Di konfigurasi, "${key}" harus berisi nama log dan daftar akun GitHub untuk tiap log.`,
  'config.otherVersion': ({ key }) => `Di konfigurasi, "${key}" harus 1. Tinjau ini belum bisa membaca versi lain.`,
  'config.tooSmall': ({ key, least }) => `Di konfigurasi, "${key}" minimal ${least}.`,
  'config.notOneOf': ({ key, choices }) => `Di konfigurasi, "${key}" harus ${choices.join(' atau ')}.`,
  'config.value.hint': 'Betulkan nilainya, atau hapus baris itu untuk memakai nilai bawaan.',
};
