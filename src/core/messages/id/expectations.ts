import type { expectations as english } from '../en/expectations.ts';

export const expectations: typeof english = {
  'expect.set': ({ id }) => `Ekspektasi ${id} sekarang dipantau.`,
  'expect.off': ({ id }) => `Ekspektasi ${id} tidak dipantau lagi.`,
  'expect.none': ({ id }) => `Ekspektasi ${id} belum dipantau.`,
  'expect.none.fix': ({ id }) =>
    `Pasang seperti ini: tinjau pantau ${id} --expect '"Lead" untuk "Merek" dalam \`data/*.csv\` minimal 30'`,
  'expect.nearMiss':
    'Ekspektasi ini sepertinya mau dipantau, tetapi Tinjau tidak bisa membacanya, jadi tidak akan dicek.',
  'expect.carried': ({ id }) => `Ekspektasinya tetap dipantau di ${id}.`,
  'expect.ends': ({ text }) => `Ekspektasinya tidak dipantau lagi (${text}).`,
  'expect.text': ({ text }) => `Ekspektasi yang dipantau: ${text}`,
  'expect.noteOff': 'Ekspektasinya tidak dipantau lagi.',
  'expect.saidBack': ({ meaning }) => `Tinjau akan mengecek apakah ${meaning}.`,
  'expect.cannotCheckYet': ({ reason }) => `Ekspektasi ini belum bisa dicek. ${reason}`,
  'expect.noDeadline':
    'Keputusan ini belum punya bulan tinjauan, jadi ekspektasinya tidak punya deadline. Tambahkan tanggal, misalnya: paling lambat 2027-03-31',
  'expect.ask.comparison': 'Tercapai kalau angkanya…',

  'expect.heading': ({ name, text }) => `Ekspektasi ${name}: ${text}`,
  'expect.verdict': ({ summary }) => `Hasil sejauh ini: ${summary}`,
  'expect.met': ({ readings }) => `Tercapai${readings.length > 0 ? `: ${readings.join('; ')}` : ''}.`,
  'expect.missed': ({ deadline, readings }) =>
    `Meleset. Sampai ${deadline} belum tercapai${readings.length > 0 ? `: ${readings.join('; ')}` : ''}.`,
  'expect.open': ({ deadline, streak, needed }) =>
    `Masih berjalan${streak > 0 ? `, baru ${streak} dari ${needed}` : ''}.${deadline ? ` Menunggu angka sampai ${deadline}.` : ''}`,
  'expect.judged': ({ outcome }) => `Sudah ditinjau. Hasilnya: ${outcome}.`,
  'expect.hole': ({ period }) =>
    `Angka ${period} belum ada, padahal bisa saja tercapai saat itu. Tambahkan file ekspornya, atau lewati dengan "kecuali".`,
  'expect.howToAnswer': ({ id }) =>
    `Akhiri dengan \`tinjau batal ${id} --because "…"\`. Kalau mau diteruskan: \`tinjau catat ${id} "…" --review +3b\`.`,
  'expect.outcome': ({ outcome }) => `Sesuai angkanya, hasilnya dicatat: ${outcome}.`,
  'expect.noOutcome': ({ id }) =>
    `Angkanya belum cukup untuk menilai ekspektasinya, jadi hasilnya belum dicatat. Untuk menilai sendiri: \`tinjau catat ${id} "…" --outcome sebagian\`.`,
  'expect.stillMissed': ({ id }) =>
    `Ekspektasi ${id} meleset dan belum dijawab. Buat catatan dengan bulan tinjauan berikutnya atau hasilnya, atau akhiri keputusannya.`,
  'expect.askOutcome': 'Bagaimana hasilnya: tercapai, meleset, atau sebagian? Menurut angkanya',

  'expect.review.missed': 'Ekspektasi meleset',
  'expect.review.others': 'Ekspektasi',
  'expect.missedCount': ({ count }) => `${count} ekspektasi meleset.`,
  'expect.read.missed': 'Ekspektasi yang meleset dan menunggu jawaban:',

  'issue.expect.title': ({ name }) => `Ekspektasi meleset: ${name}`,
  'issue.expect':
    'Angka sampai deadline sudah masuk, dan ekspektasinya tidak tercapai. Tinjau tidak mengubah apa pun sebelum Anda menjawab. Kalau Anda menjawab dengan `selesai`, `batal`, atau catatan yang diberi bulan tinjauan, hasilnya dicatat meleset, kecuali Anda menulis hasil lain.',
  'issue.answer.expect': ({ id }) => `| Ekspektasinya berubah | \`/tinjau pantau${id} --expect SYARAT\` |`,
  'issue.unchecked.expect': 'Untuk ekspektasi, tulis `--expect` setelah id-nya.',
  'expect.closing.moved': ({ name }) =>
    `${name} dan ekspektasinya yang meleset sekarang dibahas di issue yang lebih baru.`,
  'expect.closing.notMissed': ({ name }) => `Ekspektasi ${name} tidak lagi meleset.`,
  'expect.commit': ({ name }) => `Pantau ekspektasi ${name}`,
  'expect.commit.off': ({ name }) => `Hentikan pantauan ekspektasi ${name}`,

  'page.due.missed': 'Ekspektasi meleset',
  'page.glance.missed': 'Deadline sudah lewat, dan angkanya belum sesuai ekspektasi.',
  'page.glance.missed.none': 'Tidak ada ekspektasi meleset yang menunggu jawaban.',
  'page.shared.glance.missed': 'Sampai deadline, angkanya belum sesuai ekspektasi.',
  'page.expect.lead': 'Titik hijau berarti ekspektasinya tercapai di periode itu.',
  'page.expect.means': ({ meaning }) => `Ekspektasi: ${meaning}.`,
  'page.expect.field': 'Hasil sejauh ini',
  'page.expect.met': 'Tercapai',
  'page.watch.missed': 'Meleset',
  'page.watch.open': 'Masih berjalan',
};
