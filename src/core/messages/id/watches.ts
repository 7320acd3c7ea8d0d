import { writtenIn } from '../../text/locales.ts';
import type { watches as english } from '../en/watches.ts';

const written = writtenIn('id');
const EXAMPLE = '"Klik" untuk "Merek" dalam `data/*.csv` di bawah 100 selama 2 bulan';

export const watches: typeof english = {
  'watch.help': 'pantau syarat dengan angka dari file ekspor Anda, atau lihat hasil pantauannya',
  'watch.help.condition': 'syaratnya, di antara tanda kutip tunggal',
  'watch.help.expect': 'pantau ekspektasinya, bukan syarat batalnya',
  'watch.help.dryRun': 'uji syaratnya pada semua periode di file ekspor, tanpa menyimpan apa pun',
  'watch.help.ask': 'susun syaratnya dengan memilih dari daftar',
  'watch.help.off': 'berhenti memantau',
  'watch.replaces': ({ text }) => `Ini menggantikan syarat sebelumnya (${text}).`,
  'watch.moved': 'Yang berubah hanya lokasi file-nya, jadi angka dan jawaban sebelumnya tetap berlaku.',
  'watch.was': ({ text }) => `Syarat sebelumnya: ${text}`,
  'watch.ends': ({ text }) => `Syarat batalnya tidak dipantau lagi (${text}).`,
  'watch.carried': ({ id }) => `Syarat batalnya tetap dipantau di ${id}.`,
  'watch.text': ({ text }) => `Dipantau: ${text}`,
  'watch.verdict': ({ summary }) => `Hasil pantauan: ${summary}`,
  'watch.noColumn.fix': 'Jalankan `tinjau data` untuk melihat kolom tiap laporan.',
  'watch.dryRun.heading': ({ text }) => `Uji coba pada data lama: ${text}`,
  'watch.dryRun': 'Uji coba ini juga menghitung periode sebelum keputusan dibuat. Tidak ada yang disimpan.',
  'watch.unwatched': ({ count, names }) =>
    `Syarat batal yang belum dipantau: ${names.join(', ')}${count > names.length ? `, dan ${count - names.length} lagi` : ''}. Kalau angkanya ada di file ekspor, jalankan \`tinjau pantau ID --ask\`.`,
  'watch.set': ({ id }) => `${id} sekarang dipantau.`,
  'watch.off': ({ id }) => `${id} tidak dipantau lagi.`,
  'watch.none': ({ id }) => `${id} belum dipantau.`,
  'watch.none.fix': ({ id }) => `Pasang seperti ini: tinjau pantau ${id} '${EXAMPLE}'`,
  'watch.conditionAndOff': '--off tidak bisa dipakai bersama syarat atau --dry-run.',
  'watch.example': `Contoh pantauan: ${EXAMPLE}. Di terminal, tulis semuanya di antara tanda kutip tunggal.`,
  'watch.nearMiss':
    'Syarat batal ini sepertinya mau dipantau, tetapi Tinjau tidak bisa membacanya, jadi tidak akan dicek.',
  'watch.nearMiss.fix': ({ id }) =>
    `Perbaiki selagi entrinya masih baru. Setelah digabung, pasang syaratnya dengan \`tinjau pantau ${id}\`.`,

  'watch.notAsked': ({ name }) => `${name} hanya dicek oleh GitHub Action. Lihat hasilnya di tinjauan terjadwal.`,
  'watch.upstream.hidden': ({ name }) =>
    `${name} tidak ditemukan di GitHub. Cek namanya, dan pastikan token boleh membacanya.`,
  'watch.upstream.notAPull': ({ name }) => `${name} adalah issue, jadi tidak bisa digabung. Tulis "sudah ditutup".`,
  'watch.upstream.deleted': ({ name }) => `${name} sudah dihapus. Pantau hal lain.`,
  'watch.upstream.failed': ({ name, cause }) =>
    `${name} gagal dicek (${cause}). Tinjau akan mencoba lagi pada tinjauan berikutnya.`,
  'watch.upstream.noVersions': ({ name }) =>
    `Rilis dan tag ${name} tidak menunjukkan versi terbarunya. Pantau issue atau pull request saja.`,
  'watch.upstream.tooManyTags': ({ name, limit }) =>
    `Versi itu tidak ada di ${limit} tag pertama ${name}, dan Tinjau tidak membaca lebih dari itu. Pantau issue atau pull request saja.`,
  'watch.upstream.closed': ({ name }) => `${name} sudah ditutup.`,
  'watch.upstream.notPlanned': ({ name }) => `${name} ditutup karena tidak akan dikerjakan.`,
  'watch.upstream.duplicate': ({ name }) => `${name} ditutup sebagai duplikat.`,
  'watch.upstream.unmerged': ({ name }) => `${name} ditutup tanpa digabung.`,
  'watch.upstream.merged': ({ name }) => `${name} sudah digabung.`,
  'watch.upstream.released': ({ name, tag }) => `${name} sudah merilis ${tag}.`,

  'watch.period.none': 'periode tanpa tanggal',
  'watch.period.day': ({ start }) => written.day(start),
  'watch.period.month': ({ start }) => written.month(start),
  'watch.period.range': ({ start, end }) => written.range(start, end),
  'watch.reading': ({ figure, period }) => `${figure} pada ${period}`,
  'watch.inRow': ({ figure, row }) => `${figure} di baris "${row}"`,
  'watch.decidedBy': ({ reading, subject, figure }) => `${reading} (tetapi ${subject}: ${figure})`,
  'watch.figureFrom': ({ name, shown, period, rows, files, row, place }) => {
    const source = rows !== 1 ? `${written.number(rows)} baris` : row ? `baris "${row}"` : 'satu baris';
    const where = files > 1 ? ` di ${files} file (yang terakhir: ${place ?? ''})` : place ? ` (${place})` : '';
    return `${name.charAt(0).toUpperCase()}${name.slice(1)}: ${shown} ${period ? `pada ${period}` : 'tanpa tanggal'}, dari ${source}${where}.`;
  },
  'watch.readingAt': ({ reading, threshold, holds, place }) =>
    `${reading}${threshold ? `, batasnya ${threshold}` : ''}: ${holds === null ? 'belum bisa dicek' : holds ? 'syaratnya terpenuhi' : 'syaratnya tidak terpenuhi'}${place ? ` (${place})` : ''}.`,
  'watch.uncounted.answered': 'Ini sudah dijawab dalam tinjauan.',
  'watch.uncounted.early': 'Angka itu dari sebelum pantauan dimulai, jadi tidak dihitung.',
  'watch.uncounted.unchanged':
    'Angka itu tidak punya tanggal, dan file-nya sudah ada sebelum pantauan dimulai, jadi tidak dihitung.',
  'watch.uncounted.outside': 'Periodenya di luar tanggal "paling lambat" atau "pada", jadi tidak dihitung.',
  'watch.uncounted.excepted': 'Periodenya dikecualikan, jadi tidak dihitung.',
  'watch.uncounted.running': 'Periodenya belum berakhir, jadi belum dihitung.',
  'watch.uncounted.cutShort': 'Data periode itu belum lengkap, jadi tidak dihitung.',
  'watch.heading': ({ name, text }) => `Pantauan ${name}: ${text}`,
  'watch.met': ({ readings, streak }) =>
    streak === 0
      ? 'Terpenuhi.'
      : `Terpenuhi${streak > readings.length ? ` selama ${streak} periode, terakhir` : ':'} ${readings.join('; ')}.`,
  'watch.notMet': 'Belum terpenuhi.',
  'watch.notMet.progress': ({ streak, needed }) => `Belum terpenuhi: baru ${streak} dari ${needed}.`,
  'watch.newest': ({ reading }) => `Terbaru: ${reading}.`,
  'watch.gaps': ({ periods }) => `Angka ${periods.join('; ')} belum ada.`,
  'watch.unknown': ({ reason }) => `Belum bisa dicek. ${reason}`,
  'watch.howToAnswer': ({ id }) =>
    `Akhiri dengan \`tinjau batal ${id} --because "…"\`. Kalau mau diteruskan: \`tinjau catat ${id} "…" --review +3b\`.`,

  'watch.saidBack': ({ meaning }) => `Tinjau akan memberi tahu Anda kalau ${meaning}.`,
  'watch.means': ({ meaning }) => `Artinya: ${meaning}.`,
  'watch.newestFigure': ({ reading }) => `Angka terbarunya ${reading}.`,
  'watch.lowSoFar':
    'Jumlah "sejauh ini" selalu kecil di awal, jadi pantauan ini akan langsung terpenuhi. Sebutkan kapan dinilainya, misalnya: pada 2027-03-31',
  'watch.noDateFound': 'Tanggalnya tidak ditemukan, jadi Tinjau tidak tahu apakah angka itu masih baru.',
  'watch.cannotCheckYet': ({ reason }) => `Pantauan ini belum bisa dicek. ${reason}`,
  'watch.metAlready': 'Kalau keputusannya mau diteruskan, buat catatan dengan bulan tinjauan berikutnya.',
  'watch.loneRate':
    'Kalau tidak ada klik, rasionya tertulis 0%, dan syarat ini ikut terpenuhi. Tambahkan syarat kedua, misalnya: dan "Klik" minimal 30',

  'watch.ask.alone':
    '--ask menyusun dan menguji syaratnya sendiri, jadi jangan disertai syarat, --dry-run, atau --off.',
  'watch.ask.needsTerminal.fix':
    'Lihat nama kolom dan baris dengan `tinjau data`, lalu tulis syaratnya di `tinjau pantau`.',
  'watch.ask.report': 'Angkanya ada di laporan mana?',
  'watch.ask.row': 'Baris yang mana?',
  'watch.ask.row.orName': 'Baris yang mana? Kalau tidak ada di daftar, ketik namanya.',
  'watch.ask.allRows': 'Semua baris, dijumlahkan',
  'watch.ask.column': 'Kolom yang mana?',
  'watch.ask.days': 'Laporan ini berisi angka harian. Mana yang Anda maksud?',
  'watch.ask.days.added': 'Dijumlahkan per bulan',
  'watch.ask.days.each': 'Angka tiap hari',
  'watch.ask.comparison': 'Beri tahu saya kalau angkanya…',
  'watch.ask.number': 'Berapa? (misalnya 15, 400 ribu, atau 2,5%)',
  'watch.ask.run': ({ unit }) => `Selama berapa ${unit} berturut-turut?`,
  'watch.ask.run.fix': 'Ketik bilangan bulat, misalnya 2.',
  'watch.ask.confirm': 'Sudah sesuai maksud Anda?',
  'watch.ask.confirm.store': 'Ya, simpan',
  'watch.ask.confirm.again': 'Belum, ulangi',
  'watch.ask.confirm.stop': 'Tidak jadi',
};
