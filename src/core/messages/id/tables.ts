import type { tables as english } from '../en/tables.ts';

const at = ({ path, line }: { path: string; line: number | null }) => (line === null ? path : `${path}:${line}`);
const inQuotes = (names: string[]) => names.map((name) => `"${name}"`).join(', ');

export const tables: typeof english = {
  'export.noFile': ({ files }) =>
    `Tidak ada file yang cocok dengan ${files}. Tulis lokasinya mulai dari folder teratas repositori, dan pastikan file ekspornya ada di sana dan tidak masuk .gitignore. Kalau foldernya berganti nama, pasang lagi syaratnya dengan nama yang baru.`,
  'export.isLink': ({ path }) => `${path} hanya symlink. Sebutkan file aslinya.`,
  'export.notText': ({ path }) => `${path} bukan teks UTF-8 atau UTF-16. Simpan ulang sebagai "CSV UTF-8".`,
  'export.inLfs': ({ path }) => `${path} hanya menunjuk ke file di Git LFS. Ambil repositori beserta file LFS-nya.`,
  'export.inConflict': ({ path }) => `${path} berisi penanda konflik merge. Ekspor ulang file-nya.`,
  'export.openQuote': (place) =>
    `Ada tanda kutip yang tidak ditutup dengan benar di ${at(place)}. Ekspor ulang file-nya.`,
  'export.badJson': (place) =>
    `${at(place)} bukan JSON yang valid, atau bertingkat terlalu dalam. Ekspor ulang file-nya.`,
  'export.empty': ({ path }) => `Tidak ada tabel di ${path}. Ekspor ulang file-nya.`,
  'export.noFigures': ({ path }) => `${path} tidak punya baris angka di bawah kolom itu. Cek file ekspornya.`,
  'export.no.column': ({ path, name, nearest }) =>
    `${path} tidak punya kolom "${name}". Yang paling mirip: "${nearest}". Perbaiki namanya, atau sertakan kolom itu saat mengekspor.`,
  'export.no.row': ({ path, name, nearest }) =>
    `${path} tidak punya baris "${name}". Yang paling mirip: "${nearest}". Perbaiki namanya, atau sertakan baris itu saat mengekspor.`,
  'export.rowElsewhere': (row) =>
    `Baris "${row.name}" ada di tabel yang dimulai di ${at(row)}, dan tabel itu tidak punya kolom "${row.column}". Kalau baris awal itu bukan judul kolom, isi dengan angka atau "--".`,
  'export.cell.blank': (cell) =>
    `"${cell.column}" di ${at(cell)} kosong, dan kosong bukan berarti nol. Tambahkan file ekspor yang berisi angkanya.`,
  'export.cell.notANumber': (cell) =>
    `"${cell.column}" di ${at(cell)} berisi "${cell.cell}", yang bukan angka. Ekspor sebagai angka biasa.`,
  'export.cell.twoReadings': (cell) =>
    `"${cell.cell}" di ${at(cell)} bisa berarti ribuan atau desimal, dan angka lain di file itu tidak memberi petunjuk. Ekspor tanpa pemisah ribuan, atau sertakan kolom yang punya desimal.`,
  'export.cell.shifted': (cell) =>
    `Jumlah sel pada baris di ${at(cell)} tidak sama dengan judul kolomnya, jadi angkanya mungkin bergeser. Ekspor ulang file-nya.`,
  'export.rowOrHeader': (place) =>
    `Baris di ${at(place)} hanya berisi kata, jadi bisa baris data, bisa juga judul kolom tabel lain. Kalau itu baris data, isi "--" di kolom angkanya dan hapus baris kosong di atasnya.`,
  'export.unnamedBelow': (place) =>
    `Baris di ${at(place)} tidak punya nama di kolom pertamanya, jadi mungkin termasuk baris di atasnya. Tulis namanya di setiap baris, tanpa menggabungkan sel.`,
  'export.cellAt': (cell) => `"${cell.cell}" di ${at(cell)}`,
  'export.disagree': ({ first, second }) =>
    `Ada dua angka yang cocok, dan nilainya berbeda: ${first} dan ${second}. Sebutkan baris atau file-nya lebih rinci, misalnya: untuk "/mitra/", "Merek".`,
  'export.date.unreadable': (cell) =>
    `"${cell.cell}" di ${at(cell)} tidak terbaca sebagai tanggal. Ekspor tanggal seperti 2027-04-03, dan bulan seperti 2027-04.`,
  'export.unclearRange': ({ path }) =>
    `Periode ${path} tidak jelas. Namai file itu sesuai bulannya, atau tanggal awal dan akhirnya, misalnya 2027-04.csv.`,
  'export.otherMonths': ({ path, column }) =>
    `Nama ${path} menyebut satu periode, tapi kolom "${column}" juga berisi tanggal dari periode lain. Kalau tiap baris mengikuti tanggal itu, ganti judul kolomnya menjadi "Tanggal". Kalau tidak, tulis rentang tanggal laporan di atas judul kolom.`,
  'export.seemsOld': ({ path }) =>
    `${path} tidak punya tanggal lengkap, dan nama atau judulnya menyebut waktu sebelum pantauan dimulai. Namai file itu sesuai bulannya, misalnya 2027-04.csv.`,
  'export.undatedAmongDated': ({ path }) =>
    `Angka di ${path} tidak punya tanggal, padahal yang lain punya. Ekspor dengan rentang tanggal, atau keluarkan file itu dari pantauan.`,
  'export.notAnExport': ({ path }) => `${path} bukan file .csv, .tsv, .json, .xlsx, atau .zip. Ekspor sebagai CSV.`,
  'export.brokenArchive': ({ path }) =>
    `${path} tidak bisa dibuka: rusak, dikunci dengan kata sandi, atau formatnya lain. Unduh ulang, atau simpan sebagai CSV.`,
  'export.unpacksTooLarge': ({ path, megabytes, files }) =>
    `Isi ${path} lebih dari ${megabytes} MB atau ${files} file setelah diekstrak. Ekspor lebih sedikit baris, atau simpan tabelnya sebagai CSV.`,
  'export.tooManyCells': ({ path }) =>
    `Baris dan kolom di ${path} terlalu banyak. Salin tabelnya ke file baru, lalu simpan.`,
  'export.noCsvInZip': ({ path }) => `Tidak ada file CSV di dalam ${path}. Ekstrak dulu, lalu commit file ekspornya.`,
  'export.brokenVersion': ({ path, commit }) =>
    `Versi ${path} di commit ${commit} tidak terbaca, dan periodenya tidak ada di versi lain. Tambahkan ekspor periode itu sebagai file tersendiri.`,
  'export.shallow': ({ path }) =>
    `Salinan repositori ini tidak punya riwayat ${path}, padahal dari situ tanggal angkanya diketahui. Jalankan: git fetch --unshallow`,
  'export.cell.noResults': (cell) =>
    `"${cell.column}" di ${at(cell)} tertulis 0 karena tidak ada hasil, bukan karena murah. Sertakan kolom biaya dan kolom hasil, lalu pantau biaya dibagi hasil.`,
  'export.cell.idle': (cell) =>
    `"${cell.column}" di ${at(cell)} tertulis 0 karena tidak ada biaya dan hasil, bukan karena murah. Tambahkan syarat bahwa biayanya di atas 0.`,
  'export.disagree.files': ({ first, second }) =>
    `Dua file ekspor untuk periode yang sama berbeda angkanya: ${first} dan ${second}. Hapus yang lama, atau sebutkan file-nya lebih rinci.`,
  'export.disagree.undated': ({ first, second }) =>
    `Dua file berisi angka berbeda tanpa tanggal: ${first} dan ${second}. Namai tiap file atau foldernya sesuai bulannya, misalnya 2027-04.csv.`,
  'export.cannotJoin': ({ column, period, first, second }) =>
    `Periode ${period} terbelah dua, dan "${column}" tidak bisa dijumlahkan: ${first} dan ${second}. Ekspor rentang yang mencakup seluruh periode itu, atau hitung dari kolom yang bisa dijumlahkan, misalnya biaya dibagi klik.`,
  'export.twoKinds': ({ first, second, patterns }) =>
    `${first} dan ${second} adalah jenis laporan yang berbeda, dan angka itu ada di keduanya. Pilih salah satu: ${patterns.map((pattern) => `\`${pattern}\``).join(' atau ')}.`,
  'export.twoTables': ({ path, first, second }) =>
    `${path} berisi tabel yang berbeda di baris ${first} dan ${second}, dan isinya tidak bisa digabung. Sebutkan nama barisnya, atau simpan tabel itu di file tersendiri.`,
  'export.date.unclear': (cell) =>
    `Pada "${cell.cell}" di ${at(cell)} tidak jelas mana tanggal dan mana bulan, dan isi file-nya tidak memberi petunjuk. Tulis "dates: day-first" di konfigurasi kalau tanggal ditulis lebih dulu, atau "dates: month-first".`,
  'export.date.missing': (place) =>
    `Baris di ${at(place)} tidak punya tanggal, padahal yang lain punya. Isi tanggalnya, atau hapus baris itu.`,
  'export.noRowFor': ({ path, names, period }) =>
    `${path} tidak punya baris${names.length > 0 ? ` dengan ${inQuotes(names)}` : ''}${period ? ` untuk ${period}` : ''}. ${names.length > 1 ? 'Semua nama itu harus ada di satu baris. Untuk menjumlahkan baris yang berbeda, tulis angkanya satu per satu dengan tanda +.' : 'Cek nama dan file ekspornya.'}`,

  'data.help': 'tampilkan file ekspor beserta kolom, baris, dan periode yang bisa dipantau',
  'data.help.path': 'file, folder, atau pola; kalau kosong, semua file CSV, Excel, dan zip',
  'data.none':
    'Belum ada file ekspor di sini. Simpan sebagai CSV atau .xlsx di folder yang tidak masuk .gitignore, misalnya data/2027-04.csv. Untuk JSON, sebutkan file-nya.',
  'data.files': ({ files, count }) => `${files} (${count} file)`,
  'data.figures': ({ names, more }) => `Kolom angka: ${names.join(', ')}${more > 0 ? `, dan ${more} lagi` : ''}`,
  'data.noFigures': 'Tidak ada kolom angka, tetapi barisnya bisa dihitung.',
  'data.rows': ({ names, more }) => `Baris: ${names.join(', ')}${more > 0 ? `, dan ${more} lagi` : ''}`,
  'data.periods': ({ count, first, last }) =>
    count === 1 ? `Periode: ${first}` : `Periode: ${first} sampai ${last} (${count} periode)`,
  'data.undated':
    'Tanggalnya tidak ditemukan, jadi angkanya baru dihitung kalau file-nya berubah setelah keputusan dibuat. Namai tiap file atau foldernya sesuai bulannya, misalnya 2027-04.',
  'data.example': ({ column, row, files }) =>
    `Contoh syarat: "${column}" ${row === null ? '' : `untuk "${row}" `}dalam \`${files}\` di bawah 100`,
  'mcp.tool.data':
    'Menampilkan file ekspor di repositori. Panggil sebelum menulis pantauan: untuk tiap jenis laporan, hasilnya berisi pola file, kolom, baris, dan periodenya, dengan ejaan yang harus dipakai di syarat.',
};
