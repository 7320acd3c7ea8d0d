import type { tables as english } from '../en/tables.ts';

const at = ({ path, line }: { path: string; line: number | null }) => (line === null ? path : `${path}:${line}`);
const inQuotes = (names: string[]) => names.map((name) => `"${name}"`).join(', ');

export const tables: typeof english = {
  'export.noFile': ({ files }) =>
    `Tidak ada berkas yang cocok dengan ${files}. Taruh berkas ekspor di sana, dihitung dari folder teratas repositori, dan pastikan tidak diabaikan git.`,
  'export.isLink': ({ path }) =>
    `${path} adalah tautan simbolis, dan Tinjau tidak mengikutinya. Sebutkan berkas aslinya.`,
  'export.notText': ({ path }) => `${path} bukan teks UTF-8 atau UTF-16. Simpan ulang sebagai "CSV UTF-8".`,
  'export.inLfs': ({ path }) => `${path} hanya menunjuk ke berkas di Git LFS. Ambil repositori beserta berkas LFS-nya.`,
  'export.inConflict': ({ path }) => `${path} memuat penanda konflik penggabungan. Ekspor ulang berkasnya.`,
  'export.openQuote': (place) =>
    `Ada tanda kutip yang tidak ditutup dengan benar di ${at(place)}. Ekspor ulang berkasnya.`,
  'export.badJson': (place) =>
    `${at(place)} bukan JSON yang sah, atau bertingkat terlalu dalam. Ekspor ulang berkasnya.`,
  'export.empty': ({ path }) => `Tidak ada tabel di ${path}. Ekspor ulang berkasnya.`,
  'export.noFigures': ({ path }) => `${path} tidak punya baris angka di bawah kolom itu. Periksa berkas ekspornya.`,
  'export.no.column': ({ path, name, nearest }) =>
    `${path} tidak punya kolom "${name}". Yang paling mirip: "${nearest}". Perbaiki namanya, atau sertakan kolom itu saat mengekspor.`,
  'export.no.row': ({ path, name, nearest }) =>
    `${path} tidak punya baris "${name}". Yang paling mirip: "${nearest}". Perbaiki namanya, atau sertakan baris itu saat mengekspor.`,
  'export.rowElsewhere': (row) =>
    `Baris "${row.name}" ada di tabel yang dimulai di ${at(row)}, dan tabel itu tidak punya kolom "${row.column}". Kalau baris awal itu bukan judul kolom, isi dengan angka atau "--".`,
  'export.cell.blank': (cell) =>
    `"${cell.column}" di ${at(cell)} kosong, dan kosong bukan berarti nol. Tambahkan berkas ekspor yang memuat angkanya.`,
  'export.cell.notANumber': (cell) =>
    `"${cell.column}" di ${at(cell)} berisi "${cell.cell}", yang bukan angka. Ekspor sebagai angka biasa.`,
  'export.cell.twoReadings': (cell) =>
    `"${cell.cell}" di ${at(cell)} bisa berarti ribuan atau pecahan, dan angka lain di berkas itu tidak memastikannya. Ekspor tanpa pemisah ribuan, atau sertakan kolom yang punya desimal.`,
  'export.cell.shifted': (cell) =>
    `Jumlah sel pada baris di ${at(cell)} tidak sama dengan judul kolomnya, jadi angkanya mungkin bergeser. Ekspor ulang berkasnya.`,
  'export.rowOrHeader': (place) =>
    `Baris di ${at(place)} hanya berisi kata, jadi bisa baris data, bisa juga judul kolom tabel lain. Kalau itu baris data, isi "--" di kolom angkanya dan hapus baris kosong di atasnya.`,
  'export.unnamedBelow': (place) =>
    `Baris di ${at(place)} tidak punya nama di kolom pertamanya, jadi mungkin termasuk baris di atasnya. Tulis namanya di setiap baris, tanpa menggabungkan sel.`,
  'export.cellAt': (cell) => `"${cell.cell}" di ${at(cell)}`,
  'export.disagree': ({ first, second }) =>
    `Ada dua angka yang cocok, dan nilainya berbeda: ${first} dan ${second}. Sebutkan baris atau berkasnya lebih rinci, misalnya: untuk "/mitra/", "Merek".`,
  'export.date.unreadable': (cell) =>
    `"${cell.cell}" di ${at(cell)} tidak terbaca sebagai tanggal. Ekspor tanggal seperti 2027-04-03, dan bulan seperti 2027-04.`,
  'export.unclearRange': ({ path }) =>
    `Periode ${path} tidak jelas. Beri berkas itu nama sesuai bulannya, atau tanggal awal dan akhirnya, misalnya 2027-04.csv.`,
  'export.undatedAmongDated': ({ path }) =>
    `Angka di ${path} tidak bertanggal, padahal yang lain bertanggal. Ekspor dengan rentang tanggal, atau keluarkan berkas itu dari pantauan.`,
  'export.notAnExport': ({ path }) => `${path} bukan berkas .csv, .tsv, .json, .xlsx, atau .zip. Ekspor sebagai CSV.`,
  'export.brokenArchive': ({ path }) =>
    `${path} tidak bisa dibuka: rusak, berkata sandi, atau jenis berkasnya lain. Unduh ulang, atau simpan sebagai CSV.`,
  'export.unpacksTooLarge': ({ path, megabytes, files }) =>
    `Isi ${path} lebih dari ${megabytes} MB atau ${files} berkas setelah dibuka. Ekspor lebih sedikit baris, atau simpan tabelnya sebagai CSV.`,
  'export.tooManyCells': ({ path }) =>
    `Baris dan kolom di ${path} terlalu banyak. Salin tabelnya ke berkas baru, lalu simpan.`,
  'export.noCsvInZip': ({ path }) => `Tidak ada berkas CSV di dalam ${path}. Buka dulu, lalu commit berkas ekspornya.`,
  'export.brokenVersion': ({ path, commit }) =>
    `Versi ${path} di commit ${commit} tidak terbaca, dan periodenya tidak ada di versi lain. Tambahkan ekspor periode itu sebagai berkas tersendiri.`,
  'export.shallow': ({ path }) =>
    `Salinan repositori ini tidak punya riwayat ${path}, padahal dari situ tanggal angkanya diketahui. Jalankan: git fetch --unshallow`,
  'export.cell.noResults': (cell) =>
    `"${cell.column}" di ${at(cell)} bernilai 0. Berkas ekspor menulis 0 kalau tidak ada hasil, jadi itu bukan biaya murah. Sertakan kolom biaya dan hasilnya, lalu bagi keduanya.`,
  'export.cell.idle': (cell) =>
    `"${cell.column}" di ${at(cell)} bernilai 0 karena tidak ada biaya dan tidak ada hasil, jadi itu bukan biaya rendah. Tambahkan syarat bahwa biayanya di atas 0.`,
  'export.disagree.files': ({ first, second }) =>
    `Dua berkas ekspor untuk periode yang sama berbeda angkanya: ${first} dan ${second}. Hapus yang sudah usang, atau sebutkan berkasnya lebih rinci.`,
  'export.disagree.undated': ({ first, second }) =>
    `Dua berkas memuat angka berbeda tanpa tanggal: ${first} dan ${second}. Beri tiap berkas atau foldernya nama sesuai bulannya, misalnya 2027-04.csv.`,
  'export.cannotJoin': ({ column, period, first, second }) =>
    `Periode ${period} terbelah dua, dan "${column}" tidak bisa dijumlahkan: ${first} dan ${second}. Ekspor rentang yang memuat seluruh periode itu, atau bagi dua kolom yang bisa dijumlahkan.`,
  'export.twoKinds': ({ first, second, patterns }) =>
    `${first} dan ${second} adalah jenis laporan yang berbeda, dan keduanya memuat angka itu. Pilih salah satu: ${patterns.map((pattern) => `\`${pattern}\``).join(' atau ')}.`,
  'export.twoTables': ({ path, first, second }) =>
    `${path} memuat tabel yang berbeda di baris ${first} dan ${second}, dan isinya tidak bisa digabung. Sebutkan nama barisnya, atau simpan tabel itu di berkas tersendiri.`,
  'export.date.unclear': (cell) =>
    `Pada "${cell.cell}" di ${at(cell)} tidak jelas mana tanggal dan mana bulan, dan isi berkasnya tidak memastikannya. Tulis "dates: day-first" di konfigurasi kalau tanggal ditulis lebih dulu, atau "dates: month-first".`,
  'export.date.missing': (place) =>
    `Baris di ${at(place)} tidak bertanggal, padahal yang lain bertanggal. Isi tanggalnya, atau hapus baris itu.`,
  'export.noRowFor': ({ path, names, period }) =>
    `${path} tidak punya baris${names.length > 0 ? ` dengan ${inQuotes(names)}` : ''}${period ? ` untuk ${period}` : ''}. ${names.length > 1 ? 'Semua nama itu harus ada di satu baris. Untuk menjumlahkan baris yang berbeda, tulis angkanya satu per satu dengan tanda +.' : 'Periksa nama dan berkas ekspornya.'}`,

  'data.help': 'tampilkan berkas ekspor beserta kolom, baris, dan periode yang bisa dipantau',
  'data.help.path': 'berkas, folder, atau pola; kalau kosong, semua berkas CSV, Excel, dan zip',
  'data.none':
    'Belum ada berkas ekspor di sini. Simpan sebagai CSV atau .xlsx di folder yang tidak diabaikan git, misalnya data/2027-04.csv. Untuk JSON, sebutkan berkasnya.',
  'data.files': ({ files, count }) => `${files} (${count} berkas)`,
  'data.figures': ({ names, more }) => `Angka: ${names.join(', ')}${more > 0 ? `, dan ${more} lagi` : ''}`,
  'data.noFigures': 'Tidak ada kolom angka, tetapi barisnya bisa dihitung.',
  'data.rows': ({ names, more }) => `Baris: ${names.join(', ')}${more > 0 ? `, dan ${more} lagi` : ''}`,
  'data.periods': ({ count, first, last }) =>
    count === 1 ? `Periode: ${first}` : `Periode: ${count}, dari ${first} sampai ${last}`,
  'data.undated':
    'Tanggalnya tidak ditemukan, jadi angkanya baru dihitung kalau berkasnya berubah setelah keputusan dibuat. Beri tiap berkas atau foldernya nama sesuai bulannya, misalnya 2027-04.',
  'data.example': ({ column, row, files }) =>
    `Contoh syarat: "${column}" ${row === null ? '' : `untuk "${row}" `}dalam \`${files}\` di bawah 100`,
  'mcp.tool.data':
    'Tampilkan berkas ekspor di repositori. Panggil sebelum menulis pantauan: untuk tiap jenis laporan, hasilnya memuat pola berkas, kolom, baris, dan periodenya, dengan ejaan yang harus dipakai di syarat.',
};
