import type { watches as english } from '../en/watches.ts';

const at = ({ path, line }: { path: string; line: number | null }) => (line === null ? path : `${path}:${line}`);
const inQuotes = (names: string[]) => names.map((name) => `"${name}"`).join(', ');
const dates = (day?: 'numeric') =>
  new Intl.DateTimeFormat('id', { day, month: 'long', year: 'numeric', timeZone: 'UTC' });
const number = (value: number) =>
  value.toLocaleString('id', Math.abs(value) < 1 ? { maximumSignificantDigits: 6 } : { maximumFractionDigits: 4 });
const COMPARISONS = { above: 'di atas', below: 'di bawah', atLeast: 'minimal', atMost: 'maksimal' };
const UNITS = { day: 'hari', week: 'minggu', month: 'bulan' };
const EXAMPLE = '"Klik" untuk "Merek" dalam `data/*.csv` di bawah 100 selama 2 bulan';

export const watches: typeof english = {
  'watch.help': 'pasang syarat yang diperiksa Tinjau pada berkas ekspor Anda, atau tampilkan hasil pemeriksaannya',
  'watch.help.id': 'id keputusan, misalnya iklan-001',
  'watch.help.condition': 'syaratnya, diapit tanda kutip tunggal',
  'watch.help.off': 'berhenti memantau',
  'watch.set': ({ id }) => `${id} sekarang dipantau.`,
  'watch.off': ({ id }) => `${id} tidak dipantau lagi.`,
  'watch.none': ({ id }) => `${id} belum punya pantauan.`,
  'watch.none.fix': ({ id }) => `Pasang seperti ini: tinjau pantau ${id} '${EXAMPLE}'`,
  'watch.conditionAndOff': 'Tulis syaratnya atau --off, jangan keduanya.',
  'watch.example': `Contoh pantauan: ${EXAMPLE}. Di terminal, apit seluruhnya dengan tanda kutip tunggal.`,
  'watch.nearMiss': 'Syarat batal ini mirip pantauan, tetapi Tinjau tidak bisa membacanya, jadi tidak akan diperiksa.',
  'watch.nearMiss.fix': ({ id }) =>
    `Perbaiki selagi entrinya masih baru. Setelah digabung, pasang syaratnya dengan \`tinjau pantau ${id}\`.`,

  'watch.tooLong': ({ limit }) => `Panjang pantauan maksimal ${number(limit)} karakter.`,
  'watch.expected': ({ what, rest }) => `Syarat ini memerlukan ${what} di bagian: ${rest}`,
  'watch.endsEarly': ({ what }) => `Syarat ini belum lengkap: masih perlu ${what}.`,
  'watch.part.test': 'nama kolom dalam tanda kutip ganda, atau issue seperti pemilik/repo#12',
  'watch.part.row': 'nama baris dalam tanda kutip ganda',
  'watch.part.in': 'kata "dalam" dan berkasnya, misalnya: dalam `data/*.csv`',
  'watch.part.files': 'lokasi berkas yang diapit backtick, misalnya `data/*.csv`',
  'watch.part.comparison': '"di atas", "di bawah", "minimal", atau "maksimal"',
  'watch.part.number': 'angka, atau nama baris dalam tanda kutip ganda',
  'watch.part.event': '"sudah ditutup" atau "sudah digabung"',
  'watch.part.length': 'jumlah periode, bulan, minggu, atau hari, misalnya "selama 2 bulan"',
  'watch.part.date': 'tanggal seperti 2027-02-01',
  'watch.part.end': '"dan", "atau", "selama", "mulai", atau akhir kalimat',
  'watch.notANumber': ({ text }) => `"${text}" bukan angka.`,
  'watch.notADate': ({ text }) => `Tanggal "${text}" tidak ada di kalender.`,
  'watch.twoReadings': ({ text, thousands, decimal }) =>
    `${text} bisa berarti ribuan atau pecahan. Tulis tanpa pemisah ribuan: ${thousands}. Kalau maksud Anda pecahan ${decimal.replace('.', ',')}, tambahkan nol: ${decimal.replace('.', ',')}0.`,
  'watch.andWithOr': 'Satu pantauan hanya boleh memakai "dan" saja, atau "atau" saja.',

  'watch.noFile': ({ files }) =>
    `Tidak ada berkas yang cocok dengan ${files}. Taruh berkas ekspor di sana, dihitung dari folder teratas repositori, dan pastikan tidak diabaikan git.`,
  'watch.notAnExport': ({ path }) => `${path} bukan berkas .csv, .tsv, atau .json. Ekspor sebagai CSV.`,
  'watch.isLink': ({ path }) =>
    `${path} adalah tautan simbolis, dan Tinjau tidak mengikutinya. Sebutkan berkas aslinya.`,
  'watch.notText': ({ path }) => `${path} bukan teks UTF-8 atau UTF-16. Simpan ulang sebagai "CSV UTF-8".`,
  'watch.inLfs': ({ path }) => `${path} hanya menunjuk ke berkas di Git LFS. Ambil repositori beserta berkas LFS-nya.`,
  'watch.inConflict': ({ path }) => `${path} memuat penanda konflik penggabungan. Ekspor ulang berkasnya.`,
  'watch.openQuote': (place) =>
    `Ada tanda kutip yang tidak ditutup dengan benar di ${at(place)}. Ekspor ulang berkasnya.`,
  'watch.badJson': (place) =>
    `${at(place)} bukan JSON yang sah, atau bertingkat terlalu dalam. Ekspor ulang berkasnya.`,
  'watch.noFigures': ({ path }) => `${path} tidak punya baris angka di bawah kolom itu. Periksa berkas ekspornya.`,
  'watch.no.column': ({ path, name, nearest }) =>
    `${path} tidak punya kolom "${name}". Yang paling mirip: "${nearest}". Perbaiki namanya, atau sertakan kolom itu saat mengekspor.`,
  'watch.no.row': ({ path, name, nearest }) =>
    `${path} tidak punya baris "${name}". Yang paling mirip: "${nearest}". Perbaiki namanya, atau sertakan baris itu saat mengekspor.`,
  'watch.rowElsewhere': (row) =>
    `Baris "${row.name}" ada di tabel yang dimulai di ${at(row)}, dan tabel itu tidak punya kolom "${row.column}". Kalau baris awal itu bukan judul kolom, isi dengan angka atau "--".`,
  'watch.noRowFor': ({ path, names }) =>
    `${path} tidak punya baris ${names.length > 0 ? `dengan ${inQuotes(names)} ` : ''}untuk periode terbarunya. Periksa nama dan berkas ekspornya.`,
  'watch.noFigureFor': ({ column, period }) =>
    `Belum ada angka "${column}" untuk ${period}. Tambahkan berkas ekspor untuk periode itu.`,
  'watch.cell.blank': (cell) =>
    `"${cell.column}" di ${at(cell)} kosong, dan kosong bukan berarti nol. Tambahkan berkas ekspor yang memuat angkanya.`,
  'watch.cell.notANumber': (cell) =>
    `"${cell.column}" di ${at(cell)} berisi "${cell.cell}", yang bukan angka. Ekspor sebagai angka biasa.`,
  'watch.cell.twoReadings': (cell) =>
    `"${cell.cell}" di ${at(cell)} bisa berarti ribuan atau pecahan, dan angka lain di berkas itu tidak memastikannya. Ekspor tanpa pemisah ribuan, atau sertakan kolom yang punya desimal.`,
  'watch.cell.shifted': (cell) =>
    `Jumlah sel pada baris di ${at(cell)} tidak sama dengan judul kolomnya, jadi angkanya mungkin bergeser. Ekspor ulang berkasnya.`,
  'watch.cellAt': (cell) => `"${cell.cell}" di ${at(cell)}`,
  'watch.disagree': ({ first, second }) =>
    `Ada dua angka yang cocok, dan nilainya berbeda: ${first} dan ${second}. Sebutkan baris atau berkasnya lebih rinci, misalnya: untuk "/mitra/", "Merek".`,
  'watch.disagree.undated': ({ first, second }) =>
    `Dua berkas memuat angka berbeda tanpa tanggal: ${first} dan ${second}. Beri tiap berkas nama sesuai bulannya, misalnya 2027-04.csv. Nama folder tidak dihitung.`,
  'watch.date.unclear': (cell) =>
    `Pada "${cell.cell}" di ${at(cell)} tidak jelas mana tanggal dan mana bulan, dan tanggal lain tidak memastikannya. Ekspor tanggal seperti 2027-04-03.`,
  'watch.date.unreadable': (cell) =>
    `"${cell.cell}" di ${at(cell)} tidak terbaca sebagai tanggal. Ekspor tanggal seperti 2027-04-03, dan bulan seperti 2027-04.`,
  'watch.unclearRange': ({ path }) =>
    `Periode ${path} tidak jelas. Beri berkas itu nama sesuai bulannya, atau tanggal awal dan akhirnya, misalnya 2027-04.csv.`,
  'watch.undatedAmongDated': ({ path }) =>
    `Angka di ${path} tidak bertanggal, padahal yang lain bertanggal. Ekspor dengan rentang tanggal, atau keluarkan berkas itu dari pantauan.`,
  'watch.percentInFile': (cell) =>
    `"${cell.column}" di ${at(cell)} berupa persen (${cell.cell}), tetapi pembandingnya bukan. Tambahkan % pada angka di pantauan.`,
  'watch.percentInWatch': (cell) =>
    `"${cell.column}" di ${at(cell)} tidak bertanda %, tetapi dibandingkan dengan persen. Tulis angkanya seperti di berkas, misalnya 0,05 untuk 5%.`,
  'watch.boundTooWide': (cell) =>
    `Berkas ekspor hanya memberi batas atas atau bawah untuk perbandingan "${cell.cell}" di ${at(cell)}, jadi hasilnya belum pasti. Pantau kolom yang angkanya pasti.`,
  'watch.otherUnit': ({ period, unit }) =>
    `Pantauan ini menghitung per ${unit}, tetapi ada berkas ekspor yang mencakup ${period}. Tinjau tidak menjumlahkan angka: ekspor per ${unit}, atau tulis "periode".`,
  'watch.unit.day': UNITS.day,
  'watch.unit.week': UNITS.week,
  'watch.unit.month': UNITS.month,
  'watch.needsDates':
    'Pantauan ini menghitung periode, tetapi tanggalnya tidak ditemukan. Beri tiap berkas ekspor nama sesuai bulannya, misalnya 2027-04.csv, atau hapus bagian "selama".',
  'watch.stale': ({ period, path }) =>
    `Angka terbaru berasal dari ${period}${path && ` (${path})`}, dan itu sudah terlalu lama. Tambahkan berkas ekspor yang lebih baru.`,

  'watch.notAsked': ({ name }) =>
    `Hanya GitHub Action yang menanyakan ${name} ke GitHub. Lihat hasil tinjauan terjadwalnya.`,
  'watch.upstream.hidden': ({ name }) =>
    `GitHub tidak menampilkan ${name}. Periksa namanya, dan pastikan token boleh membacanya.`,
  'watch.upstream.notAPull': ({ name }) => `${name} adalah issue, jadi tidak bisa digabung. Tulis "sudah ditutup".`,
  'watch.upstream.deleted': ({ name }) => `${name} sudah dihapus. Pantau hal lain.`,
  'watch.upstream.failed': ({ name, cause }) =>
    `${name} gagal diperiksa (${cause}). Tinjauan berikutnya akan mencoba lagi.`,
  'watch.upstream.noVersions': ({ name }) =>
    `Rilis dan tag ${name} tidak menunjukkan versi terbarunya. Pantau issue atau pull request saja.`,
  'watch.upstream.closed': ({ name }) => `${name} sudah ditutup.`,
  'watch.upstream.notPlanned': ({ name }) => `${name} ditutup karena tidak akan dikerjakan.`,
  'watch.upstream.duplicate': ({ name }) => `${name} ditutup sebagai duplikat.`,
  'watch.upstream.unmerged': ({ name }) => `${name} ditutup tanpa digabung.`,
  'watch.upstream.merged': ({ name }) => `${name} sudah digabung.`,
  'watch.upstream.released': ({ name, tag }) => `${name} sudah merilis ${tag}.`,

  'watch.period.none': 'periode tanpa tanggal',
  'watch.period.day': ({ start }) => dates('numeric').format(Date.parse(start)),
  'watch.period.month': ({ start }) => dates().format(Date.parse(start)),
  'watch.period.range': ({ start, end }) =>
    dates('numeric').formatRange(Date.parse(start), Date.parse(end)).replace(/\s/g, ' '),
  'watch.figure': ({ value, percent }) => number(value) + (percent ? '%' : ''),
  'watch.figure.unknown': 'tidak ada angka',
  'watch.reading': ({ figure, period }) => `${figure} pada ${period}`,
  'watch.decidedBy': ({ reading, column, rows, cell }) =>
    `${reading} (tetapi "${column}" ${rows.length > 0 ? `untuk ${inQuotes(rows)} ` : ''}bernilai ${cell})`,
  'watch.readingAt': ({ reading, threshold, holds, place }) =>
    `${reading}${threshold ? `, dengan ambang ${threshold}` : ''}: ${holds === null ? 'tidak diketahui' : holds ? 'syaratnya terpenuhi' : 'syaratnya tidak terpenuhi'}${place ? ` (${place})` : ''}.`,
  'watch.uncounted.answered': 'Ini sudah dijawab dalam tinjauan.',
  'watch.uncounted.early': 'Periodenya sebelum pantauan dimulai, jadi tidak dihitung.',
  'watch.uncounted.running': 'Periodenya belum berakhir, jadi belum dihitung.',
  'watch.uncounted.cutShort': 'Berkas ekspor hanya mencakup sebagian periodenya, jadi tidak dihitung.',
  'watch.heading': ({ name, text }) => `${name} memantau: ${text}`,
  'watch.met': ({ readings, streak }) =>
    streak === 0
      ? 'Terpenuhi.'
      : `Terpenuhi${streak > readings.length ? ` selama ${streak} periode, terakhir` : ':'} ${readings.join('; ')}.`,
  'watch.notMet': 'Belum terpenuhi.',
  'watch.notMet.progress': ({ streak, needed }) => `Belum terpenuhi: ${streak} dari ${needed}.`,
  'watch.neverAdjacent':
    'Tidak ada periode di berkas ekspor yang langsung menyambung periode sebelumnya, jadi tidak mungkin berturut-turut. Angka bulanan perlu kolom Bulan, atau nama berkas seperti 2027-04.csv.',
  'watch.newest': ({ reading }) => `Terbaru: ${reading}.`,
  'watch.unknown': ({ reason }) => `Tidak diketahui. ${reason}`,
  'watch.howToAnswer': ({ id }) =>
    `Akhiri dengan \`tinjau batal ${id} --because "…"\`. Kalau masih tepat: \`tinjau catat ${id} "…" --review +3b\`.`,

  'watch.saidBack': ({ tests, join, needed, unit, from }) =>
    `Tinjau akan memberi tahu Anda saat ${tests.join(join === 'and' ? ' dan ' : ' atau ')}` +
    (needed > 1
      ? `, selama ${needed} ${unit ? UNITS[unit] : 'periode'} berturut-turut`
      : unit
        ? `, selama satu ${UNITS[unit]}`
        : '') +
    (from ? `, mulai ${from}.` : '.'),
  'watch.test.figure': ({ column, rows, files, comparison, limit }) =>
    `"${column}" ${rows.length > 0 ? `untuk ${inQuotes(rows)} ` : ''}dalam ${files} ${COMPARISONS[comparison]} ${limit}`,
  'watch.test.row': ({ row, times }) => `${times === 1 ? '' : `${number(times)} kali `}angka "${row}"`,
  'watch.test.closed': ({ name }) => `${name} ditutup`,
  'watch.test.merged': ({ name }) => `${name} digabung`,
  'watch.test.released': ({ name, version }) => `${name} merilis versi ${version} atau yang lebih baru`,
  'watch.newestAt': (newest) => `Angka terbarunya ${newest.reading} (${at(newest)}).`,
  'watch.noDateFound': 'Tanggalnya tidak ditemukan, jadi Tinjau tidak tahu kapan angka itu kedaluwarsa.',
  'watch.cannotCheckYet': ({ reason }) => `Pantauan ini belum bisa diperiksa. ${reason}`,
  'watch.metAlready': 'Kalau keputusannya masih tepat, jawab dengan catatan yang diberi bulan tinjauan.',
  'watch.loneRate':
    'Berkas ekspor menulis rasio 0% saat tidak ada klik, dan itu akan memenuhi pantauan ini. Tambahkan syarat kedua, misalnya: dan "Klik" minimal 30',
};
