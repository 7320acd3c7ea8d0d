import { writtenIn } from '../../text/locales.ts';
import type { conditions as english } from '../en/conditions.ts';

const inQuotes = (names: string[]) => names.map((name) => `"${name}"`);
const oneOf = (all: string[]) =>
  [all.slice(0, -1).join(', '), ...all.slice(-1)].filter(Boolean).join(all.length > 2 ? ', atau ' : ' atau ');
const written = writtenIn('id');

export const conditions: typeof english = {
  'condition.word': ({ id }) => id,

  'condition.place': ({ before, rest }) =>
    `Lihat tandanya: ${before}${rest || before.endsWith(' ') ? '' : ' '}▶${rest}`,
  'condition.wanted': ({ parts, words }) =>
    `Syaratnya belum terbaca: di bagian ini seharusnya ada ${oneOf([...new Set([...inQuotes(words), ...parts])])}.`,
  'condition.part.column': 'nama kolom di antara tanda kutip ganda',
  'condition.part.row': 'nama baris di antara tanda kutip ganda',
  'condition.part.text': 'teks di antara tanda kutip ganda',
  'condition.part.files': 'lokasi file di antara backtick, misalnya `data/*.csv`',
  'condition.part.number': 'angka',
  'condition.part.count': 'bilangan seperti 2',
  'condition.part.date': 'tanggal seperti 2027-02-01',
  'condition.part.issue': 'issue seperti pemilik/repo#12',
  'condition.part.version': 'versi seperti 7.1',
  'condition.part.end': 'akhir kalimat',
  'condition.tooLong': ({ limit }) => `Panjang syarat maksimal ${written.number(limit)} karakter.`,
  'condition.tooDeep': ({ limit }) => `Tanda kurung maksimal ${limit} tingkat.`,
  'condition.notANumber': ({ text }) => `"${text}" bukan angka.`,
  'condition.notADate': ({ text }) =>
    `Tanggal "${text}" tidak ada di kalender, atau bisa dibaca dua cara. Tulis seperti 2027-04-03.`,
  'condition.twoReadings': ({ text, thousands, decimal }) =>
    `${text} bisa berarti ribuan atau desimal. Tulis tanpa pemisah ribuan: ${thousands}. Kalau maksud Anda ${decimal.replace('.', ',')}, tambahkan nol: ${decimal.replace('.', ',')}0.`,
  'condition.unclearScale': ({ text }) =>
    `"M" bisa berarti miliar atau million (juta). Tulis ${text} juta atau ${text} miliar.`,
  'condition.andWithOr': 'Kalau "dan" dicampur dengan "atau", beri tanda kurung agar jelas mana yang satu kelompok.',
  'condition.noFiles': 'Sebutkan file-nya setelah kata "dalam", misalnya: dalam `data/*.csv`.',
  'condition.noFigure': 'Sebutkan angka yang mau dibandingkan, misalnya "Klik" dalam `data/*.csv`.',
  'condition.needsSum':
    'Untuk menggabungkan beberapa periode, tulis "jumlah", "rata-rata", atau sejenisnya di depan nama kolom.',
  'condition.twoUnits': ({ first, second }) =>
    `Syarat ini menghitung per ${first} sekaligus per ${second}. Pilih salah satu.`,
  'condition.byZero': 'Angka tidak bisa dibagi 0.',
  'condition.changeByNothing':
    'Naik atau turunnya harus lebih dari 0. Kalau perubahan sekecil apa pun mau dihitung, hapus angkanya.',
  'condition.runTooLong': ({ needed, among }) => `${needed} dari ${among} periode tidak mungkin terpenuhi.`,
  'condition.onAlone':
    '"pada" hanya menghitung satu periode, jadi tidak bisa dipakai bersama "paling lambat" atau "selama".',
  'condition.endsBeforeStart': 'Tanggal ini lebih awal daripada tanggal "mulai".',
  'condition.exceptTooShort': ({ unit }) =>
    `Syarat ini dihitung per ${unit}, jadi yang dikecualikan harus satu ${unit} penuh.`,
  'condition.twoAnyRows': 'Ada dua "baris mana pun" yang tercampur. Pisahkan syarat masing-masing dengan tanda kurung.',

  'condition.twoCurrencies': ({ first, second }) =>
    `Ada angka dalam ${first} dan ada yang dalam ${second}. Tinjau tidak menghitung kurs, jadi samakan dulu mata uangnya.`,
  'condition.percentOnLeft': 'Angkanya berupa persen, tetapi pembandingnya bukan. Tambahkan % pada angka di syarat.',
  'condition.percentOnRight':
    'Angkanya tidak bertanda %, tetapi pembandingnya persen. Tulis seperti di file, misalnya 0,05 untuk 5%.',
  'condition.shareAndPerCent':
    'Kolomnya berisi persen tanpa tanda %, sedangkan hasil bagi berupa pecahan. Kalikan hasil baginya dengan 100.',
  'condition.sumOfPercentages': ({ column }) =>
    `"${column}" berisi persen, jadi tidak bisa dijumlahkan. Hitung dari angka asalnya, misalnya: jumlah "Klik" / jumlah "Tayangan".`,
  'condition.zeroOverZero':
    'Hitungannya 0 dibagi 0, jadi tidak ada hasilnya. Agar angka seperti itu dilewati, tambahkan misalnya: dan "Biaya" di atas 0.',
  'condition.endless':
    'Hitungannya memakai angka yang dibagi 0, jadi tidak ada hasilnya. Tambahkan syarat bahwa pembaginya di atas 0.',
  'condition.boundTooWide':
    'File ekspornya hanya berisi kisaran, seperti "< 10%", jadi hasilnya belum pasti. Pantau kolom yang angkanya pasti.',
  'condition.boundInSum':
    'File ekspornya hanya berisi kisaran, seperti "< 10%", jadi tidak bisa dihitung. Pantau kolom yang angkanya pasti.',
  'condition.oddCell': ({ cell }) =>
    `${cell} bukan angka pasti, atau satuannya beda dari sel lain. Ekspor ulang file-nya.`,
  'condition.rowTwice': ({ first, second }) =>
    `Satu baris punya dua angka: ${first} dan ${second}. Tulis "jumlah" di depan nama kolom.`,
  'condition.whichRows': ({ columns }) =>
    `Hasilnya tergantung baris mana saja yang digabung. Ganti "baris mana pun" dengan nama kolomnya: ${columns.map((column) => `"${column}" mana pun`).join(' atau ')}.`,
  'condition.noNameColumn': ({ path, column, columns }) =>
    `${path} tidak punya kolom "${column}" yang berisi nama.${columns.length > 0 ? ` Yang ada: ${inQuotes(columns).join(', ')}.` : ''}`,
  'condition.noNames': ({ path }) =>
    `${path} tidak punya kolom nama, jadi tidak jelas baris mana yang digabung. Ekspor dengan namanya, bukan hanya nomor.`,
  'condition.allAhead': ({ period }) =>
    `Angka paling awal bertanggal ${period}, padahal waktunya belum tiba. Cek tanggal di file ekspor dan di namanya.`,
  'condition.rowGone': ({ row, period }) =>
    `"${row}" sudah tidak ada di ${period}, jadi bisa saja turun sampai 0. Sertakan juga baris yang angkanya kosong saat mengekspor.`,
  'condition.noRows': ({ column, period }) =>
    `Tidak ada baris yang cocok untuk "${column}" pada ${period}. Cek nama dan file ekspornya.`,
  'condition.rowNotIn': ({ row, files, period }) =>
    `${files} tidak punya baris "${row}" untuk ${period}. Cek nama dan file ekspornya.`,
  'condition.noFigureFor': ({ name, period }) =>
    `Belum ada angka ${name} untuk ${period}. Tambahkan file ekspor untuk periode itu.`,
  'condition.otherPeriods': ({ name, own, period }) =>
    `Periodenya tidak sama: satu angka untuk ${period}, sedangkan ${name} untuk ${own}. Jumlahkan periode yang lebih pendek dengan "jumlah" dan "per bulan".`,
  'condition.otherUnit': ({ period, unit }) =>
    `Syarat ini dihitung per ${unit}, tetapi ada angka yang mencakup ${period}. Untuk menjumlahkannya, tulis "jumlah" di depan nama kolom. Bisa juga ekspor per ${unit}, atau tulis "periode".`,
  'condition.straddles': ({ path, own, period }) =>
    `Angka ${own} di ${path} tidak bisa dipecah agar pas dengan ${period}. Ekspor per hari, atau per periode penuh.`,
  'condition.gap': ({ files, period }) =>
    `Data ${period} di ${files} belum lengkap, jadi belum bisa dijumlahkan. Tambahkan file ekspor yang kurang, atau geser awalnya dengan "mulai".`,
  'condition.noBaseline': 'Angka awalnya belum ada. Tambahkan file ekspor untuk periode saat keputusan dibuat.',
  'condition.partBaseline': 'Data periode pembandingnya belum lengkap. Ekspor periode itu dari awal sampai akhir.',
  'condition.needsDates':
    'Tanggalnya tidak ditemukan, padahal syarat ini perlu tahu periode tiap angka. Namai tiap file ekspor sesuai bulannya, misalnya 2027-04.csv.',
  'condition.couldHaveMet': ({ period }) =>
    `Jadi ${period} belum jelas, padahal bisa saja memenuhi syarat. Untuk melewatinya, tambahkan "kecuali" dan tanggalnya.`,
  'condition.neverAdjacent':
    'Periode di file ekspor tidak ada yang bersambung, jadi tidak bisa dihitung berturut-turut. Untuk angka bulanan, sertakan kolom bulan, atau namai file-nya seperti 2027-04.csv.',
  'condition.noRoom': ({ last }) =>
    `Periode dari awal pantauan sampai ${last} terlalu sedikit untuk memenuhi syarat ini. Cek tanggal dan file ekspornya.`,
  'condition.neverWhole': ({ period }) =>
    `Data ${period} baru sebagian, dan belum ada periode yang lengkap. Ekspor per periode penuh.`,
  'condition.stale': ({ period, path }) =>
    `Data terakhirnya dari ${period}${path && ` (${path})`}, sudah terlalu lama. Tambahkan file ekspor yang lebih baru.`,

  'condition.phrase': ({ parts }) => parts.join(' '),
  'condition.enclosed': ({ text }) => `(${text})`,
  'condition.amount': ({ value, percent, currency, bound }) =>
    `${bound ? `${bound} ` : ''}${currency?.replace(/[A-Z]$/, '$& ').replace('IDR', 'Rp') ?? ''}${written.number(value, currency !== null)}${percent ? '%' : ''}`,
  'condition.infinite': ({ isNegative }) => `${isNegative ? 'minus ' : ''}tak terhingga (dibagi 0)`,
  'condition.noValue': 'tidak ada angka',
  'condition.units': ({ count, unit }) => `${count} ${unit}`,
  'condition.figure': ({ aggregate, column, names, by, containing, scope, files, reach, soFar }) => {
    const row = by ? `"${by}"` : 'baris';
    const unnamed = { any: `salah satu ${row}`, same: `${row} itu`, all: 'semua baris', one: containing && 'baris' };
    const named = `dengan ${inQuotes(names).join(' sekaligus ')}`;
    const rows = names.length > 1 ? `baris ${named}` : (inQuotes(names)[0] ?? unnamed[scope ?? 'one']);
    const counted =
      names.length > 0 ? named : scope !== 'all' && (by ? `dengan ${row} yang sama` : 'yang namanya sama');
    return [
      aggregate,
      column === null ? 'jumlah baris' : `"${column}"`,
      column === null ? counted : rows && `untuk ${rows}`,
      containing && `yang mengandung "${containing}"`,
      files && `dalam ${files}`,
      reach && `selama ${reach} terakhir`,
      soFar && 'sejak pantauan dimulai',
    ]
      .filter(Boolean)
      .join(' ');
  },
  'condition.change': ({ left, direction, by, baseline }) =>
    `${left} ${direction} ${by ? `minimal ${by}` : 'berapa pun'} dibanding ${baseline}`,
  'condition.inOne': ({ unit }) => `dalam satu ${unit}`,
  'condition.inDays': ({ days }) => `dalam satu periode ekspor (${days} hari)`,
  'condition.atEndOf': ({ unit }) => `(dihitung tiap akhir ${unit})`,
  'condition.byUnit': ({ unit }) => `(dihitung per ${unit})`,
  'condition.closed': ({ name }) => `${name} ditutup`,
  'condition.merged': ({ name }) => `${name} digabung`,
  'condition.released': ({ name, version }) => `${name} merilis versi ${version} atau yang lebih baru`,
  'condition.after': ({ day }) => `tanggal ${day} sudah lewat`,
  'condition.hasPassed': ({ day }) => `Tanggal ${day} sudah lewat.`,
  'condition.meaning': ({ tests, within, needed, among, unit, from, by, on, except }) => {
    const periods = `${among} ${unit ?? 'periode'}`;
    return [
      tests,
      within,
      among === 1
        ? unit && `selama satu ${unit}`
        : needed === among
          ? `selama ${periods} berturut-turut`
          : `pada ${needed} dari ${periods} yang berurutan`,
      from && `mulai ${from}`,
      by && `paling lambat ${by}`,
      on && `hanya dinilai pada periode yang mencakup ${on}`,
      except.length > 0 && `tanpa menghitung ${oneOf(except)}`,
    ]
      .filter(Boolean)
      .join(', ');
  },
};
