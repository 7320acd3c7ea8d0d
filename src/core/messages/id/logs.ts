import type { logs as english } from '../en/logs.ts';

export const logs: typeof english = {
  'logs.theLog': 'Log ini',
  'logs.joined': ({ name }) => `Semua kolom ${name} tergabung dalam satu paragraf.`,
  'logs.joined.hint':
    'Tulis setiap kolom di barisnya sendiri. Kalau Prettier yang menyatukannya, atur `proseWrap: preserve` untuk file ini.',
  'logs.conflict': ({ name }) => `${name} masih berisi penanda konflik merge.`,
  'logs.conflict.hint': 'Selesaikan merge-nya: `tinjau resolve` menyimpan entri dari kedua branch.',
  'logs.recordConflict.hint': 'Selesaikan merge-nya: pilih satu versi pada setiap konflik.',
  'logs.openFence': ({ name }) => `${name} berisi blok kode yang belum ditutup.`,
  'logs.openHtml': ({ name }) => `${name} berisi komentar atau blok HTML yang belum ditutup.`,
  'logs.open.hint': 'Tutup blok itu, karena semua entri di bawahnya jadi tersembunyi.',
  'logs.noDate': ({ name }) => `Tanggal di judul ${name} belum ada atau tidak valid.`,
  'logs.noDate.hint': 'Awali judulnya seperti `## [2026-09-01] Judul`.',
  'logs.twice': ({ name, field }) => `Kolom "${field}" di ${name} tertulis dua kali.`,
  'logs.twice.hint': ({ field }) =>
    `Sisakan satu. Kalau baris ini hanya lanjutan kalimat, tulis \`${field}\\:\` atau potong barisnya di tempat lain.`,
  'logs.missing': ({ name, field }) => `${name} belum punya kolom ${field}.`,
  'logs.unreadable': ({ name, field, value }) => `Isi kolom ${field} pada ${name} tidak terbaca: "${value}".`,
  'logs.unread': ({ value }) =>
    `"${value}" mirip entri, tetapi tidak terbaca oleh Tinjau, jadi bisa diubah tanpa ketahuan.`,
  'logs.unread.fields.hint':
    'Awali dengan judul seperti `## [2026-09-01] Judul`. Kalau ini hanya contoh, taruh di dalam blok kode.',
  'logs.unread.free.hint': 'Kalau ini keputusan, awali dengan judul seperti `## 2026-09-01 Judul`.',
  'logs.didYouMean': ({ typed, field }) => `Ada baris yang diawali "${typed}". Mungkin maksud Anda \`${field}:\`?`,
  'logs.example.id': ({ field }) => `Tulis awalan, tanda hubung, lalu nomor: \`${field}: iklan-001\`.`,
  'logs.example.why': ({ field }) => `Tambahkan alasan dan datanya: \`${field}: …\`.`,
  'logs.example.review': ({ field }) => `Tulis tahun, lalu bulan: \`${field}: 2027-03\`.`,
  'logs.example.status': ({ words: [active, done, cancelled, superseded] }) =>
    `Isi status dengan \`${active}\`, \`${done}\`, \`${cancelled}\`, atau \`${superseded} ID\`. Sesudahnya hanya boleh ada tanggal.`,

  'logs.noCondition': ({ name }) => `${name} belum punya syarat batal.`,
  'logs.placeholderCondition': ({ name, condition }) => `Syarat batal ${name} belum benar-benar diisi: "${condition}".`,
  'logs.vague': ({ name, condition }) =>
    `Syarat batal ${name} terlalu umum, cocok untuk keputusan apa pun: "${condition}".`,
  'logs.condition.hint': ({ field }) =>
    `Sebutkan hal yang bisa dicek, misalnya \`${field}: pesanan di bawah 40 per minggu selama sebulan\`.`,

  'logs.edited': ({ name, before, after }) => `${name} diubah: "${before}" menjadi "${after}".`,
  'logs.edited.added': ({ name, after }) => `${name} diubah: "${after}" ditambahkan.`,
  'logs.edited.removed': ({ name, before }) => `${name} diubah: "${before}" dihapus.`,

  'logs.emptyText': ({ field }) => `Isian ${field} masih kosong.`,
  'logs.longText': ({ field }) => `Ukuran isian ${field} lebih dari 1 MB.`,
  'logs.longText.fix': 'Simpan bagian yang penting saja.',
};
