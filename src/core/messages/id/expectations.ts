import type { expectations as english } from '../en/expectations.ts';

export const expectations: typeof english = {
  'expect.set': ({ id }) => `Ekspektasi ${id} sekarang dipantau.`,
  'expect.off': ({ id }) => `Ekspektasi ${id} tidak dipantau lagi.`,
  'expect.none': ({ id }) => `Ekspektasi ${id} belum dipantau.`,
  'expect.none.fix': ({ id }) =>
    `Pasang seperti ini: tinjau pantau ${id} --expect '"Lead" untuk "Merek" dalam \`data/*.csv\` minimal 30'`,
  'expect.nearMiss': 'Ekspektasi ini mirip pantauan, tetapi Tinjau tidak bisa membacanya, jadi tidak akan diperiksa.',
  'expect.carried': ({ id }) => `Ekspektasinya tetap dipantau di ${id}.`,
  'expect.ends': ({ text }) => `Ekspektasinya tidak dipantau lagi (${text}).`,
  'expect.text': ({ text }) => `Target: ${text}`,
  'expect.noteOff': 'Ekspektasinya tidak dipantau lagi.',
  'expect.saidBack': ({ meaning }) => `Tinjau akan mengecek apakah ${meaning}.`,
  'expect.cannotCheckYet': ({ reason }) => `Ekspektasi ini belum bisa diperiksa. ${reason}`,
  'expect.noDeadline':
    'Keputusan ini tidak punya bulan tinjauan, jadi ekspektasinya tidak bertenggat. Tambahkan tanggal, misalnya: paling lambat 2027-03-31',
  'expect.ask.comparison': 'Tercapai kalau angkanya…',

  'expect.heading': ({ name, text }) => `Ekspektasi ${name}: ${text}`,
  'expect.verdict': ({ summary }) => `Ekspektasinya: ${summary}`,
  'expect.met': ({ readings }) => `Tercapai${readings.length > 0 ? `: ${readings.join('; ')}` : ''}.`,
  'expect.missed': ({ deadline, readings }) =>
    `Meleset. Tidak tercapai sampai ${deadline}${readings.length > 0 ? `: ${readings.join('; ')}` : ''}.`,
  'expect.open': ({ deadline, streak, needed }) =>
    `Masih berjalan${streak > 0 ? `, baru ${streak} dari ${needed}` : ''}.${deadline ? ` Menunggu angka sampai ${deadline}.` : ''}`,
  'expect.judged': ({ outcome }) => `Sudah ditinjau, dan hasilnya dicatat ${outcome}.`,
  'expect.hole': ({ period }) =>
    `Angka ${period} belum ada, padahal bisa saja tercapai saat itu. Tambahkan berkas ekspornya, atau lewati dengan "kecuali".`,
  'expect.howToAnswer': ({ id }) =>
    `Akhiri dengan \`tinjau batal ${id} --because "…"\`. Kalau mau diteruskan: \`tinjau catat ${id} "…" --review +3b\`.`,
  'expect.outcome': ({ outcome }) => `Berdasarkan angka ekspektasinya, hasilnya dicatat ${outcome}.`,
  'expect.noOutcome': ({ id }) =>
    `Angkanya belum cukup untuk menilai ekspektasinya, jadi hasilnya belum dicatat. Untuk menilai sendiri: \`tinjau catat ${id} "…" --outcome sebagian\`.`,
  'expect.stillMissed': ({ id }) =>
    `Ekspektasi ${id} meleset dan masih menunggu jawaban. Tambahkan catatan dengan bulan tinjauan atau hasilnya, atau akhiri keputusannya.`,
  'expect.askOutcome': 'Bagaimana hasilnya: tercapai, meleset, atau sebagian? Menurut angkanya',

  'expect.review.missed': 'Ekspektasi meleset',
  'expect.review.others': 'Ekspektasi',
  'expect.missedCount': ({ count }) => `${count} ekspektasi meleset.`,
  'expect.read.missed': 'Ekspektasi yang meleset dan menunggu jawaban:',

  'issue.expect.title': ({ name }) => `Ekspektasi meleset untuk ${name}`,
  'issue.expect':
    'Angka sampai tenggatnya sudah masuk, dan ekspektasi keputusan ini tidak tercapai. Tidak ada yang berubah sampai Anda menjawab. Catatan dengan bulan tinjauan, `selesai`, dan `batal` akan mencatat hasilnya meleset, kecuali Anda memberi nilai lain.',
  'issue.answer.expect': ({ id }) => `| Targetnya berubah | \`/tinjau pantau${id} --expect SYARAT\` |`,
  'issue.unchecked.expect': 'Untuk ekspektasi, tulis `--expect` setelah id-nya.',
  'expect.closing.moved': ({ name }) => `${name} dan ekspektasinya yang meleset kini dibahas di issue yang lebih baru.`,
  'expect.closing.notMissed': ({ name }) => `Ekspektasi ${name} tidak lagi meleset.`,
  'expect.commit': ({ name }) => `Pantau ekspektasi ${name}`,
  'expect.commit.off': ({ name }) => `Hentikan pantauan ekspektasi ${name}`,

  'page.due.missed': 'Ekspektasi meleset',
  'page.glance.missed': 'Tenggatnya sudah lewat, dan angkanya tidak sampai target.',
  'page.glance.missed.none': 'Tidak ada ekspektasi meleset yang menunggu jawaban.',
  'page.shared.glance.missed': 'Sampai tenggatnya, angkanya belum mencapai target.',
  'page.expect.lead': 'Pada ekspektasi, titik hijau berarti targetnya tercapai di periode itu.',
  'page.expect.means': ({ meaning }) => `Target: ${meaning}.`,
  'page.expect.field': 'Capaian ekspektasi',
  'page.expect.met': 'Tercapai',
  'page.watch.missed': 'Meleset',
  'page.watch.open': 'Masih berjalan',
};
