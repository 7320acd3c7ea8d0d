import type { notes as english } from '../en/notes.ts';

export const notes: typeof english = {
  'notes.help': 'catat perkembangan keputusan; dengan --review, keputusannya diteruskan sampai bulan itu',
  'notes.help.id': 'id keputusan, misalnya iklan-001',
  'notes.help.text': 'perkembangannya, dalam tanda kutip; "-" untuk membacanya dari stdin',
  'notes.help.outcome': 'hasil ekspektasinya: tercapai, meleset, atau sebagian',
  'notes.stray': ({ text }) => `${text} bukan isi catatan dan bukan opsi yang dikenal.`,
  'notes.stray.fix': 'Tulis seluruh catatan dalam tanda kutip. Opsinya adalah --review, --outcome, dan --today.',
  'notes.empty': 'Catatannya kosong.',
  'notes.empty.fix': 'Tulis perkembangannya, misalnya "Biaya per pesanan sekarang Rp38.000."',
  'notes.month.fix': 'Sebutkan bulan yang akan datang, misalnya 2027-03, atau tulis +3b untuk tiga bulan lagi.',
  'notes.hasEnded': ({ id }) => `${id} sudah berakhir.`,
  'notes.undecided': ({ id }) => `${id} bukan keputusan yang aktif.`,
  'notes.notInForce.fix': 'Hanya keputusan aktif atau aturan tetap yang bisa diberi bulan tinjauan atau pantauan.',
  'notes.useSuccessor': ({ id }) => `Pakai penggantinya, ${id}.`,
  'notes.noOutcome': ({ text }) => `Hasil ${text} tidak dikenal.`,
  'notes.noOutcome.fix': 'Pilih salah satu: tercapai, meleset, atau sebagian.',
  'notes.added': ({ id, path }) => `Catatan untuk ${id} ditambahkan ke ${path}.`,
  'notes.nextReview': ({ month }) => `Tinjauan berikutnya pada ${month}.`,
  'notes.answered':
    'Syarat batal yang terpenuhi sudah terjawab. Tinjau hanya akan mengingatkan lagi kalau ada angka atau kejadian baru.',
  'notes.stillMet': ({ id }) =>
    `Syarat batal ${id} masih terpenuhi. Untuk menjawabnya, buat catatan dengan bulan tinjauan berikutnya, atau akhiri keputusannya.`,

  'notes.watchOff': 'Tidak dipantau lagi.',
  'notes.ended': 'Berakhir.',
  'notes.reopened': 'Dibuka kembali.',
  'notes.review': ({ month }) => `Tinjauan berikutnya: ${month}.`,
  'notes.answers': ({ answers }) => `Menjawab syarat yang terpenuhi (${answers.join(', ')}).`,
  'notes.outcome': ({ outcome }) => `Hasil: ${outcome}.`,

  'notes.removed': ({ path }) => `${path} hilang.`,
  'notes.removed.hint': 'Kembalikan file itu. Catatan tetap disimpan, juga setelah keputusannya berakhir.',
  'notes.edited.hint': 'Kembalikan seperti semula. Untuk mengoreksinya, tambahkan catatan baru dengan `tinjau catat`.',
  'notes.ownerChanged':
    'Nama file atau baris pertamanya berubah, jadi tidak jelas lagi catatan ini untuk keputusan yang mana.',
  'notes.ownerChanged.hint':
    'Kembalikan seperti semula. Untuk memberi catatan pada keputusan lain, pakai `tinjau catat`.',
  'notes.noNote': 'File ini tidak berisi catatan.',
  'notes.noDate': 'Tanggal catatan ini tidak valid.',
  'notes.unreadable': ({ text }) => `"${text}" pada judul catatan tidak terbaca.`,
  'notes.heading.hint':
    'Tulis judulnya seperti `## [2026-12-25T08:30:00Z] note | review 2027-03 | outcome met`, atau biarkan `tinjau catat` yang menulisnya.',
  'notes.noOwner': 'Keputusan untuk catatan ini tidak ditemukan, jadi catatannya tidak akan tampil.',
  'notes.noOwner.hint': 'Tulis id keputusannya pada nama file dan baris pertama. Daftar id ada di `tinjau list --all`.',
  'notes.ruleChanged': ({ id, text }) => `Aturan tetap dari ${id} ("${text}") diubah tanpa ada keputusannya.`,
  'notes.ruleDeleted': ({ id, text }) => `Aturan tetap dari ${id} ("${text}") dihapus tanpa ada keputusannya.`,
  'notes.ruleChanged.hint': ({ id }) =>
    `Kembalikan dulu. Lalu cabut dengan \`tinjau batal ${id} --because "…"\`, atau ganti dengan \`tinjau tambah --supersedes ${id}\`.`,

  'outcome.met': 'tercapai',
  'outcome.missed': 'meleset',
  'outcome.mixed': 'sebagian',
  'outcome.unjudged': 'belum dinilai',
  'outcomes.help': 'hitung berapa keputusan yang hasilnya tercapai, meleset, atau sebagian',
  'outcomes.byLog': 'Per log',
  'outcomes.byKind': 'Per jenis',
  'outcomes.misses': 'Yang meleset',
  'outcomes.noReason': 'Alasannya tidak dicatat.',
  'outcomes.none': 'Belum ada keputusan yang berakhir.',
  'outcomes.howToJudge':
    'Beri nilai dengan `tinjau catat ID "yang terjadi" --outcome tercapai`, atau meleset, atau sebagian.',
};
