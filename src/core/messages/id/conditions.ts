import { writtenIn } from '../../text/locales.ts';
import type { conditions as english } from '../en/conditions.ts';

const inQuotes = (names: string[]) => names.map((name) => `"${name}"`);
const oneOf = (all: string[]) =>
  [all.slice(0, -1).join(', '), ...all.slice(-1)].filter(Boolean).join(all.length > 2 ? ', atau ' : ' atau ');
const written = writtenIn('id');

export const conditions: typeof english = {
  'condition.word': ({ id }) => id,

  'condition.place': ({ before, rest }) =>
    `Letaknya ditandai: ${before}${rest || before.endsWith(' ') ? '' : ' '}▶${rest}`,
  'condition.wanted': ({ parts, words }) =>
    `Syarat ini memerlukan ${oneOf([...new Set([...inQuotes(words), ...parts])])}.`,
  'condition.part.column': 'nama kolom dalam tanda kutip ganda',
  'condition.part.row': 'nama baris dalam tanda kutip ganda',
  'condition.part.text': 'teks dalam tanda kutip ganda',
  'condition.part.files': 'lokasi berkas yang diapit backtick, misalnya `data/*.csv`',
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
    `${text} bisa berarti ribuan atau pecahan. Tulis tanpa pemisah ribuan: ${thousands}. Kalau maksud Anda pecahan ${decimal.replace('.', ',')}, tambahkan nol: ${decimal.replace('.', ',')}0.`,
  'condition.unclearScale': ({ text }) =>
    `"M" bisa berarti miliar atau million (juta). Tulis ${text} juta atau ${text} miliar.`,
  'condition.andWithOr': 'Kalau "dan" dicampur dengan "atau", beri tanda kurung agar jelas mana yang satu kelompok.',
  'condition.noFiles': 'Syarat ini memerlukan kata "dalam" dan berkasnya, misalnya: dalam `data/*.csv`.',
  'condition.noFigure': 'Perbandingan ini perlu angka dari laporan, misalnya "Klik" dalam `data/*.csv`.',
  'condition.needsSum':
    'Untuk menggabungkan beberapa periode, tulis "jumlah", "rata-rata", atau sejenisnya di depan nama kolom.',
  'condition.twoUnits': ({ first, second }) =>
    `Syarat ini menghitung per ${first} sekaligus per ${second}. Pilih salah satu.`,
  'condition.byZero': 'Angka tidak bisa dibagi 0.',
  'condition.changeByNothing': 'Besar perubahan harus lebih dari 0. Untuk perubahan sekecil apa pun, hapus angkanya.',
  'condition.runTooLong': ({ needed, among }) => `${needed} dari ${among} periode tidak mungkin terpenuhi.`,
  'condition.onAlone':
    '"pada" hanya menghitung satu periode, jadi tidak bisa dipakai bersama "paling lambat" atau "selama".',
  'condition.endsBeforeStart': 'Tanggal ini lebih awal daripada tanggal "mulai".',
  'condition.exceptTooShort': ({ unit }) =>
    `Syarat ini dihitung per ${unit}, jadi yang dikecualikan harus satu ${unit} penuh.`,
  'condition.twoAnyRows':
    '"baris mana pun" ini tercampur dengan yang lain. Kelompokkan syarat masing-masing dalam tanda kurung sendiri.',

  'condition.twoCurrencies': ({ first, second }) =>
    `Satu angka dalam ${first} dan yang lain dalam ${second}, sedangkan Tinjau tidak menghitung kurs. Samakan mata uangnya.`,
  'condition.percentOnLeft': 'Angkanya berupa persen, tetapi pembandingnya bukan. Tambahkan % pada angka di syarat.',
  'condition.percentOnRight':
    'Angkanya tidak bertanda %, tetapi pembandingnya persen. Tulis seperti di berkas, misalnya 0,05 untuk 5%.',
  'condition.sumOfPercentages': ({ column }) =>
    `"${column}" berisi persen, jadi tidak bisa dijumlahkan. Bagi dua jumlah, misalnya: jumlah "Klik" / jumlah "Tayangan".`,
  'condition.zeroOverZero':
    'Hitungannya 0 dibagi 0, jadi tidak ada hasilnya. Agar angka seperti itu dilewati, tambahkan misalnya: dan "Biaya" di atas 0.',
  'condition.endless':
    'Hitungannya memakai angka yang dibagi 0, jadi tidak ada hasilnya. Tambahkan syarat bahwa pembaginya di atas 0.',
  'condition.boundTooWide':
    'Berkas ekspor hanya memberi batas, seperti "< 10%", jadi hasilnya belum pasti. Pantau kolom yang angkanya pasti.',
  'condition.boundInSum':
    'Berkas ekspor hanya memberi batas, seperti "< 10%", yang tidak bisa dihitung. Pantau kolom yang angkanya pasti.',
  'condition.oddCell': ({ cell }) =>
    `${cell} bukan angka pasti yang sejenis dengan sel lainnya. Ekspor ulang berkasnya.`,
  'condition.rowTwice': ({ first, second }) =>
    `Satu baris punya dua angka: ${first} dan ${second}. Tulis "jumlah" di depan nama kolom.`,
  'condition.noRows': ({ column, period }) =>
    `Tidak ada baris yang cocok untuk "${column}" pada ${period}. Periksa nama dan berkas ekspornya.`,
  'condition.rowNotIn': ({ row, files, period }) =>
    `${files} tidak punya baris "${row}" untuk ${period}. Periksa nama dan berkas ekspornya.`,
  'condition.noFigureFor': ({ name, period }) =>
    `Belum ada angka ${name} untuk ${period}. Tambahkan berkas ekspor untuk periode itu.`,
  'condition.otherPeriods': ({ name, own, period }) =>
    `Periodenya tidak pernah sama: satu angka mencakup ${period}, sedangkan ${name} mencakup ${own}. Jumlahkan yang lebih pendek dengan "jumlah" dan "per bulan".`,
  'condition.otherUnit': ({ period, unit }) =>
    `Syarat ini dihitung per ${unit}, tetapi ada angka yang mencakup ${period}. Untuk menjumlahkannya, tulis "jumlah" di depan nama kolom. Bisa juga ekspor per ${unit}, atau tulis "periode".`,
  'condition.straddles': ({ path, own, period }) =>
    `Angka ${own} di ${path} tidak pas masuk ke ${period} bersama angka lainnya, dan tidak bisa dipecah. Ekspor per hari, atau per periode penuh.`,
  'condition.gap': ({ files, period }) =>
    `Berkas ${files} tidak mencakup seluruh ${period}, jadi belum bisa dijumlahkan. Tambahkan berkas ekspor yang kurang, atau geser awalnya dengan "mulai".`,
  'condition.noBaseline':
    'Belum ada periode yang menunjukkan angka awalnya. Tambahkan berkas ekspor dari saat keputusan dibuat.',
  'condition.partBaseline':
    'Periode pembandingnya hanya diekspor sebagian, jadi belum bisa dibandingkan. Ekspor periode itu secara penuh.',
  'condition.needsDates':
    'Syarat ini perlu tahu periode tiap angka, tetapi tanggalnya tidak ditemukan. Beri tiap berkas ekspor nama sesuai bulannya, misalnya 2027-04.csv.',
  'condition.couldHaveMet': ({ period }) =>
    `Jadi ${period} belum jelas, padahal bisa saja memenuhi syarat. Untuk melewatinya, tambahkan "kecuali" dan tanggalnya.`,
  'condition.neverAdjacent':
    'Tidak ada periode di berkas ekspor yang langsung menyambung periode sebelumnya, jadi tidak mungkin berturut-turut. Angka bulanan perlu kolom berisi bulan, atau nama berkas seperti 2027-04.csv.',
  'condition.noRoom': ({ last }) =>
    `Periode dari awal pantauan sampai ${last} terlalu sedikit untuk memenuhi syarat ini. Periksa tanggal dan berkas ekspornya.`,
  'condition.neverWhole': ({ period }) =>
    `Berkas ekspor hanya mencakup sebagian ${period}, dan belum ada periode yang penuh. Ekspor per periode penuh.`,
  'condition.stale': ({ period, path }) =>
    `Angka terbaru berasal dari ${period}${path && ` (${path})`}, dan itu sudah terlalu lama. Tambahkan berkas ekspor yang lebih baru.`,

  'condition.phrase': ({ parts }) => parts.join(' '),
  'condition.enclosed': ({ text }) => `(${text})`,
  'condition.amount': ({ value, percent, currency, bound }) =>
    `${bound ? `${bound} ` : ''}${currency?.replace(/[A-Z]$/, '$& ').replace('IDR', 'Rp') ?? ''}${written.number(value, currency !== null)}${percent ? '%' : ''}`,
  'condition.infinite': ({ isNegative }) => `${isNegative ? 'minus ' : ''}tak terhingga (dibagi 0)`,
  'condition.noValue': 'tidak ada angka',
  'condition.units': ({ count, unit }) => `${count} ${unit}`,
  'condition.figure': ({ aggregate, column, names, containing, scope, files, reach, soFar }) => {
    const unnamed = { any: 'salah satu baris', same: 'baris itu', all: 'semua baris', one: containing && 'baris' };
    const named = `dengan ${inQuotes(names).join(' sekaligus ')}`;
    const rows = names.length > 1 ? `baris ${named}` : (inQuotes(names)[0] ?? unnamed[scope ?? 'one']);
    const counted = names.length > 0 ? named : scope !== 'all' && 'yang namanya sama';
    return [
      aggregate,
      column === null ? 'banyak baris' : `"${column}"`,
      column === null ? counted : rows && `untuk ${rows}`,
      containing && `yang mengandung "${containing}"`,
      files && `dalam ${files}`,
      reach && `sepanjang ${reach} terakhir`,
      soFar && 'sejak pantauan dimulai',
    ]
      .filter(Boolean)
      .join(' ');
  },
  'condition.change': ({ left, direction, by, baseline }) =>
    `${left} ${direction} ${by ? `${by} atau lebih` : 'berapa pun'} dari ${baseline}`,
  'condition.inOne': ({ unit }) => `dalam satu ${unit}`,
  'condition.inDays': ({ days }) => `dalam satu ekspor ${days} hari`,
  'condition.atEndOf': ({ unit }) => `(dihitung tiap akhir ${unit})`,
  'condition.byUnit': ({ unit }) => `(dihitung per ${unit})`,
  'condition.closed': ({ name }) => `${name} ditutup`,
  'condition.merged': ({ name }) => `${name} digabung`,
  'condition.released': ({ name, version }) => `${name} merilis versi ${version} atau yang lebih baru`,
  'condition.after': ({ day }) => `${day} sudah lewat`,
  'condition.hasPassed': ({ day }) => `${day} sudah lewat.`,
  'condition.meaning': ({ tests, within, needed, among, unit, from, by, on, except }) => {
    const periods = `${among} ${unit ?? 'periode'} berturut-turut`;
    return [
      tests,
      within,
      among === 1
        ? unit && `selama satu ${unit}`
        : needed === among
          ? `setiap ${unit ?? 'periode'} selama ${periods}`
          : `pada ${needed} dari ${periods}`,
      from && `mulai ${from}`,
      by && `paling lambat ${by}`,
      on && `dinilai hanya untuk periode yang mencakup ${on}`,
      except.length > 0 && `tanpa menghitung ${oneOf(except)}`,
    ]
      .filter(Boolean)
      .join(', ');
  },
};
