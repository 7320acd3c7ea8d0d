import type { cli as english } from '../en/cli.ts';

const maksudAnda = (words = '') => words && `\n(Mungkin maksud Anda ${words}?)`;

const PLACEHOLDERS = new Map(
  Object.entries({
    bytes: 'byte',
    category: 'kategori',
    command: 'perintah',
    condition: 'syarat',
    date: 'tanggal',
    dir: 'folder',
    globs: 'pola',
    key: 'nama',
    language: 'bahasa',
    logs: 'log',
    month: 'bulan',
    name: 'nama',
    number: 'angka',
    options: 'opsi',
    outcome: 'hasil',
    path: 'lokasi',
    priority: 'prioritas',
    query: 'pencarian',
    tags: 'tag',
    task: 'tugas',
    text: 'teks',
    word: 'kata',
    words: 'kata',
  }),
);

export const cli: typeof english = {
  'cli.about': 'Menjaga log keputusan, changelog, dan pesan commit di repositori Anda.',
  'cli.version': 'tampilkan nomor versi',
  'cli.directory': 'jalankan di folder ini',
  'cli.error': ({ problem }) => `kesalahan: ${problem}`,
  'cli.group.setUp': 'Persiapan:',
  'cli.group.check': 'Memeriksa dan meninjau:',
  'cli.group.write': 'Menulis keputusan:',
  'cli.group.followUp': 'Menindaklanjuti keputusan:',
  'cli.group.agents': 'Untuk agen AI:',
  'cli.format': 'format hasilnya',
  'cli.today': 'pakai tanggal ini sebagai hari ini (YYYY-MM-DD)',
  'cli.today.invalid': 'Tulis tanggal yang benar, misalnya 2026-12-25.',
  'cli.number.invalid': 'Tulis bilangan bulat, misalnya 9000.',

  'cli.check': 'periksa perubahan: keputusan, changelog, dan pesan commit',
  'cli.check.base': 'branch tujuan perubahan ini (bawaan: branch utama)',
  'cli.check.head': 'perubahan yang diperiksa (bawaan: file di folder kerja)',
  'cli.check.label': 'label pada pull request; boleh diulang',
  'cli.check.config': 'pakai konfigurasi ini, bukan milik repositori',
  'cli.check.all': 'tanpa pembanding: semua log dan changelog apa adanya',
  'cli.check.messageFile': 'file berisi satu pesan commit, dari hook commit-msg',
  'cli.audit': 'cari keputusan yang pernah diubah, dihapus, atau id-nya ganda di riwayat branch',
  'cli.audit.since': 'hanya commit setelah yang ini',

  'usage.help': 'tampilkan bantuan',
  'usage.seeHelp': 'Tambahkan --help untuk melihat cara pakainya.',
  'usage.placeholder': ({ word }) => PLACEHOLDERS.get(word) ?? word,
  'usage.choices': 'pilihan',
  'usage.default': 'bawaan',
  'usage.title.usage': 'Cara pakai:',
  'usage.title.arguments': 'Argumen:',
  'usage.title.options': 'Opsi:',
  'usage.title.globalOptions': 'Opsi umum:',
  'usage.title.commands': 'Perintah:',
  'usage.error.noArgument': ({ words: [name = ''] }) => `argumen '${name}' belum diisi`,
  'usage.error.noValue': ({ words: [flag = ''] }) => `opsi '${flag}' belum ada isinya`,
  'usage.error.noOption': ({ words: [flag = ''] }) => `opsi '${flag}' wajib diisi`,
  'usage.error.conflict': ({ words: [flag = '', other = ''] }) =>
    `opsi '${flag}' tidak bisa dipakai bersama '${other}'`,
  'usage.error.unknownOption': ({ words: [flag = '', near] }) => `opsi '${flag}' tidak dikenal${maksudAnda(near)}`,
  'usage.error.unknownCommand': ({ words: [name = '', near] }) => `perintah '${name}' tidak dikenal${maksudAnda(near)}`,
  'usage.error.tooMany': ({ words: [command, wanted = '', given = ''] }) =>
    `argumen${command ? ` untuk '${command}'` : ''} terlalu banyak: seharusnya ${wanted}, bukan ${given}.\nBeri tanda kutip pada teks yang mengandung spasi.`,
  'usage.error.noChoice': ({ words: [flag = '', value = '', choices = ''] }) =>
    `'${value}' tidak bisa dipakai untuk opsi '${flag}'. Pilihannya: ${choices}.`,
  'usage.error.badValue': ({ words: [flag = '', value = '', advice = ''] }) =>
    `'${value}' tidak bisa dipakai untuk opsi '${flag}'. ${advice}`,
};
