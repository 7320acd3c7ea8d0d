import type { writing as english } from '../en/writing.ts';

export const writing: typeof english = {
  'writing.help.add': 'tulis keputusan baru dan tampilkan id-nya; di terminal, yang belum diisi akan ditanyakan',
  'writing.help.newLog': 'nama klien atau topik, misalnya iklan, atau lokasi file; kalau belum ada, lognya dibuatkan',
  'writing.help.title': 'apa yang diputuskan',
  'writing.help.why': 'alasan dan datanya',
  'writing.help.expect': 'hasil yang diharapkan, dan kapan',
  'writing.help.review': 'kapan ditinjau lagi: bulan seperti 2027-03, atau +3b',
  'writing.help.cancelIf': 'syarat batal yang bisa dicek',
  'writing.help.kind': 'jenis entri, satu kata, misalnya koreksi',
  'writing.help.paths': 'file yang diatur keputusan ini, dipisahkan koma',
  'writing.help.supersedes': 'keputusan yang dikoreksi lalu diarsipkan; kolom yang tidak diisi disalin darinya',
  'writing.help.id': 'id seperti iklan-001',
  'writing.help.ids': 'satu atau beberapa id seperti iklan-001',
  'writing.help.log': 'nama klien atau topik, misalnya iklan, atau lokasi file',
  'writing.help.done': 'tandai keputusan sebagai selesai, lalu arsipkan',
  'writing.help.cancel': 'batalkan keputusan, lalu arsipkan; aturan tetapnya ikut dicabut',
  'writing.help.endedBecause': 'alasan keputusan ini berakhir',
  'writing.help.outcome': 'hasil ekspektasinya: tercapai, meleset, atau sebagian',
  'writing.help.reopen': 'aktifkan lagi keputusan yang tidak sengaja diselesaikan atau dibatalkan',
  'writing.help.keep': 'lanjutkan keputusan dengan ekspektasi atau syarat baru, dan tampilkan id barunya',
  'writing.help.because': 'perkembangannya',
  'writing.help.newExpect': 'ekspektasi baru',
  'writing.help.newCancelIf': 'syarat batal baru',
  'writing.help.promote': 'jadikan keputusan aturan tetap di buku aturan, lalu arsipkan',
  'writing.help.rule': 'aturannya, dalam satu kalimat',
  'writing.help.retire': 'batalkan dan arsipkan seluruh isi log yang tidak dibaca lagi',
  'writing.help.archive': 'pindahkan semua keputusan yang sudah berakhir ke arsipnya',
  'writing.help.first': 'kembalikan ke isi awalnya, termasuk membatalkan koreksi yang sudah ada di branch utama',
  'writing.help.restore': 'pulihkan keputusan yang diubah atau hilang, dengan status terakhirnya',

  'writing.ask.log': ({ names }) => `Untuk log atau klien yang mana? (${[...names, 'nama baru'].join(', ')})`,
  'writing.ask.newLog': ({ typed, name }) => `Log "${typed}" belum ada, yang ada "${name}". Mulai log baru?`,
  'writing.ask.no': 'tidak',
  'writing.ask.yesOrNo': 'Jawab ya atau tidak.',
  'writing.ask.title': 'Apa yang Anda putuskan?',
  'writing.ask.why': 'Apa alasannya? Sebutkan datanya.',
  'writing.ask.expect': 'Hasil apa yang Anda harapkan, dan kapan?',
  'writing.ask.review': 'Kapan ditinjau lagi?',
  'writing.ask.inThreeMonths': '3 bulan',
  'writing.ask.cancelIf': 'Kapan keputusan ini sebaiknya dibatalkan? Batal kalau…',
  'writing.warning': ({ text }) => `peringatan: ${text}`,

  'writing.argument.title': 'Judul',
  'writing.argument.why': 'Alasan',
  'writing.argument.expect': 'Ekspektasi',
  'writing.argument.cancelIf': 'Syarat batal',
  'writing.argument.kind': 'Jenis',
  'writing.argument.because': 'Catatan perkembangan',
  'writing.argument.rule': 'Aturan',
  'writing.empty': ({ name }) => `${name} masih kosong.`,
  'writing.empty.fix': 'Isi dengan beberapa kata.',
  'writing.notText': ({ name }) => `${name} harus berupa teks, maksimal 100.000 karakter.`,
  'writing.notText.fix': 'Taruh rinciannya di file lain, lalu cantumkan link-nya.',
  'writing.noMonth': ({ text }) => `${text} tidak dikenali sebagai bulan.`,
  'writing.noMonth.fix': 'Tulis seperti 2027-03, atau +3b untuk tiga bulan dari sekarang.',
  'writing.monthOver': ({ month }) => `Bulan ${month} sudah lewat.`,
  'writing.monthOver.fix': 'Pilih bulan yang akan datang, atau +3b.',
  'writing.placeholder': ({ text }) => `${text} belum bisa dipakai sebagai syarat batal.`,
  'writing.placeholder.fix':
    'Tulis sesuatu yang bisa dicek, misalnya "biaya per lead di atas Rp50.000 selama dua bulan".',
  'writing.barInKind': 'Jenis tidak boleh berisi "|", karena tanda itu mengawali judul.',
  'writing.barInKind.fix': 'Hapus tanda itu.',
  'writing.missing': ({ flags }) => `Belum diisi: ${flags.join(', ')}.`,
  'writing.missing.fix':
    'Isi semuanya: tinjau tambah iklan --title "…" --why "…" --expect "…" --review +3b --cancel-if "…"',
  'writing.missing.notCopied': 'Keputusan yang digantikan juga belum punya isian itu, jadi tidak bisa disalin.',

  'writing.noId': ({ text }) => `${text} bukan id.`,
  'writing.noId.fix':
    'Id terdiri dari awalan, tanda hubung, dan nomor, seperti iklan-001. Entri tanpa id, misalnya di log berformat bebas, harus Anda ubah langsung di file-nya.',
  'writing.sharedId': ({ id, places }) => `${id} dipakai oleh ${places.length} entri: ${places.join(' dan ')}.`,
  'writing.sharedId.fix':
    'Sisakan satu, dan beri yang lain id baru. Tepat setelah merge, `tinjau resolve` bisa melakukannya.',
  'writing.noEntry': ({ id }) => `Keputusan ${id} tidak ada.`,
  'writing.noEntry.fix': 'Lihat semua id dengan `tinjau list --all`.',
  'writing.didYouMean': ({ name }) => `Mungkin maksud Anda ${name}?`,
  'writing.noLog': ({ name }) => `Log "${name}" tidak ada.`,
  'writing.noLog.fix': ({ paths }) => `Log yang ada: ${paths.join(', ')}.`,
  'writing.severalLogs': ({ name, paths }) => `${name} bisa berarti ${paths.join(' atau ')}.`,
  'writing.severalLogs.fix': 'Sebutkan lokasi file log itu.',
  'writing.notChecked': ({ name }) => `Log ${name} tidak ada, dan log baru dengan nama itu tidak akan ikut diperiksa.`,
  'writing.notChecked.fix': ({ places }) =>
    `Sebutkan log yang ada atau nama log baru, misalnya iklan. Log dicari di ${places.join(', ')}.`,
  'writing.notForLog': ({ path, format, command }) =>
    `${path} adalah ${format}, jadi \`${command}\` tidak bisa dipakai.`,
  'writing.add.withAdrTool': 'Tulis ADR itu dengan alat ADR Anda, atau pilih log lain.',
  'writing.add.byHand': 'Tulis entrinya langsung di file itu, atau pilih log lain.',
  'writing.retire.oneByOne': 'Akhiri ADR-nya satu per satu: `tinjau batal ID`.',
  'writing.retire.byHand': ({ archive }) => `Pindahkan entrinya apa adanya ke ${archive}.`,
  'writing.notForRecord': ({ id, command }) => `${id} adalah ADR, jadi \`${command}\` tidak bisa dipakai.`,
  'writing.notForRecord.keep': ({ id }) =>
    `Untuk meninjaunya lagi nanti, buat catatan: \`tinjau catat ${id} "perkembangannya" --review +6b\`.`,
  'writing.notForRecord.promote':
    'ADR yang diterima sudah berlaku sebagai aturan tetap. Kalau perlu, sebut id-nya di buku aturan.',
  'writing.notForRecord.supersedes': 'Tulis ADR baru sebagai penggantinya, misalnya dengan `adr new -s`.',

  'writing.added': ({ id, path, review }) => `${id} ditambahkan ke ${path}, untuk ditinjau pada ${review}.`,
  'writing.addedToNewLog': ({ id, path, review }) =>
    `${id} ditambahkan ke log baru, ${path}, untuk ditinjau pada ${review}.`,
  'writing.newLogBeside': ({ path, name }) =>
    `Tinjau membuat log baru, ${path}. Mungkin maksud Anda ${name}? Kalau ya, hapus file baru itu, lalu tambahkan entrinya ke ${name}.`,
  'writing.superseded': ({ id, path }) => `${id} sudah diganti, dan sekarang ada di ${path}.`,
  'writing.keptAs': ({ id, path, successor }) =>
    `${id} dilanjutkan sebagai ${successor}, dan entri lamanya ada di ${path}.`,
  'writing.supersededAlready': ({ id, successor }) => `${id} sudah diganti oleh ${successor}.`,
  'writing.supersededAlready.fix': 'Koreksi penggantinya saja.',
  'writing.noExpect': ({ id }) => `${id} tidak punya ekspektasi untuk dilanjutkan.`,
  'writing.noExpect.fix': ({ id }) => `Isi dengan \`tinjau lanjut ${id} --expect …\`.`,
  'writing.noCancelIf': ({ id }) => `${id} tidak punya syarat batal untuk dilanjutkan.`,
  'writing.noCancelIf.fix': ({ id }) => `Isi dengan \`tinjau lanjut ${id} --cancel-if …\`.`,

  'writing.done': ({ id, path, already }) =>
    `${id} ${already ? 'memang sudah' : 'ditandai'} selesai, dan tersimpan di ${path}.`,
  'writing.cancelled': ({ id, path, already }) =>
    `${id} ${already ? 'memang sudah ' : ''}dibatalkan, dan tersimpan di ${path}.`,
  'writing.endingNoted': ({ path }) => `Keterangannya dicatat di ${path}.`,
  'writing.ended': ({ id, status }) => `${id} sudah berakhir, dengan status ${status}.`,
  'writing.ended.fix': ({ id }) =>
    `Untuk mengambil keputusan lain, tulis keputusan baru yang menyebut id ini. Kalau statusnya keliru, jalankan \`tinjau reopen ${id}\`.`,
  'writing.useSuccessor': ({ successor }) => `Pakai penggantinya, ${successor}.`,
  'writing.useReplacement': 'Pakai ADR yang menggantikannya.',
  'writing.endedInPlaceAlready': ({ id, path }) => `${id} sudah berakhir, dan tetap ada di ${path}.`,
  'writing.notAccepted': ({ id, status }) => `${id} belum diterima (${status}), jadi belum bisa diselesaikan.`,
  'writing.notAccepted.fix': 'Untuk menerimanya, ubah status di file-nya. Untuk menolaknya, pakai `batal`.',
  'writing.rejected': ({ id, path }) => `${id} sekarang berstatus rejected (ditolak), di ${path}.`,
  'writing.deprecated': ({ id, path }) => `${id} sekarang berstatus deprecated (tidak berlaku), di ${path}.`,
  'writing.deprecated.why': 'Pada ADR, status itu berarti sudah tidak berlaku.',
  'writing.reopened': ({ id, path }) => `${id} dibuka kembali, di ${path}.`,
  'writing.notEnded': ({ id }) => `${id} belum berakhir, jadi tidak perlu dibuka kembali.`,
  'writing.reopenInMerge': 'Merge sedang berjalan, dan `tinjau resolve` akan mengakhiri entri itu lagi.',
  'writing.reopenInMerge.fix': 'Selesaikan merge-nya, baru buka kembali.',

  'writing.promoted': ({ id, path, archive }) =>
    `${id} sekarang menjadi aturan tetap di ${path}. Entrinya ada di ${archive}.`,
  'writing.noRulebook': 'Buku aturan belum ada, dan konfigurasi tidak menyebut file untuknya.',
  'writing.noRulebook.fix': 'Tambahkan lokasi file ke `decisions.rulebook`.',
  'writing.isRule': ({ id }) => `${id} adalah aturan tetap, jadi masih berlaku.`,
  'writing.isRule.fix': ({ id }) =>
    `Untuk menjadikannya keputusan biasa lagi, cabut aturannya dengan \`tinjau batal ${id}\`, lalu buka kembali.`,
  'writing.ruleWithdrawn': ({ path, rule }) => `Aturan tetapnya dicabut dari ${path}: ${rule}`,
  'writing.ruleStays': ({ id, path, rule }) =>
    `${path} masih menyebut ${id}. Cek apakah aturan ini tetap berlaku tanpanya: ${rule}`,

  'writing.archived': ({ count, names }) => `${count} keputusan diarsipkan: ${names.join(', ')}.`,
  'writing.noneToArchive': 'Tidak ada yang perlu diarsipkan.',
  'writing.notMoved': 'ADR dan entri log berformat bebas tidak dipindahkan.',
  'writing.retired': ({ path, count, archive }) =>
    `Log ${path} diakhiri: ${count} keputusan dipindahkan ke ${archive}.`,
  'writing.noneToRetire': ({ path }) => `${path} sudah tidak berisi keputusan.`,

  'writing.restored': ({ id, path }) => `${id} dipulihkan di ${path}, dengan isi sebelum diubah.`,
  'writing.intact': ({ id }) => `${id} masih sama dengan aslinya.`,
  'writing.keptCorrection': ({ id }) =>
    `Isi ${id} sama dengan yang ada di branch utama. Di sana isinya pernah diubah, mungkin dengan persetujuan. Untuk membatalkan perubahan itu juga: \`tinjau restore ${id} --first\`.`,
  'writing.neverCommitted': ({ id }) =>
    `Entri ${id} tidak ada di commit mana pun, baik di branch ini maupun di branch utama.`,
  'writing.neverCommitted.fix': 'Cek id-nya, atau ambil dulu branch-nya dengan `git fetch`.',
  'writing.rival': ({ id, title }) =>
    `Di branch utama, ${id} adalah entri lain, ${title}, yang belum pernah ada di branch ini.`,
  'writing.rival.fix': 'Beri entri Anda id baru: `tinjau check` menyebutkan id yang belum dipakai.',
  'writing.logUncovered': ({ path }) => `Terakhir entri itu ada di ${path}, yang sudah tidak ada di konfigurasi.`,
  'writing.logUncovered.fix': 'Tambahkan lokasi file itu ke `decisions.logs`.',
  'writing.recordUncovered': ({ id, path }) => `Terakhir ${id} ada di ${path}, yang tidak lagi dibaca sebagai ADR itu.`,
  'writing.recordUncovered.fix': 'Sebutkan lagi foldernya di .adr-dir atau di `decisions.logs`.',

  'writing.wouldFail': ({ rule, finding }) =>
    `Tidak ada yang disimpan, karena pemeriksaan akan gagal (${rule}): ${finding}`,
  'writing.inConflict': ({ path }) =>
    `Jalankan \`tinjau resolve\` dulu: ada konflik merge di ${path}, jadi tidak ada yang disimpan.`,
  'writing.inConflict.fix':
    'Kalau masih ada baris <<<<<<< dan >>>>>>>, sisakan teks yang benar di antaranya dan hapus baris penanda itu. Lalu coba lagi.',
  'writing.unlisted': ({ path }) => `${path} ada, tetapi git mengabaikannya atau mengenalnya dengan nama lain.`,
  'writing.unlisted.fix': 'Keluarkan dari .gitignore, atau pilih log lain.',
  'writing.ignored': ({ path }) =>
    `Git mengabaikan ${path}, jadi isinya tidak akan ikut di-commit. Tidak ada yang disimpan.`,
  'writing.ignored.fix': ({ path }) =>
    `Keluarkan dari .gitignore. \`git check-ignore -v "${path}"\` menunjukkan barisnya.`,
  'writing.unwatched': ({ path }) =>
    `Git disetel untuk mengabaikan perubahan pada ${path}, jadi perubahan itu tidak akan pernah di-commit. Tidak ada yang disimpan.`,
  'writing.unwatched.fix': ({ path }) =>
    `Batalkan setelan itu dengan \`git update-index --no-skip-worktree "${path}"\`, lalu ulangi dengan --no-assume-unchanged.`,
  'writing.inSubmodule': ({ path, folder }) =>
    `${path} ada di dalam ${folder}, dan folder itu submodule atau repositori tersendiri. Tidak ada yang disimpan.`,
  'writing.inSubmodule.fix': 'Jalankan perintahnya di dalam folder itu, atau simpan file-nya di tempat lain.',
  'writing.notCheckedOut': ({ path }) => `Sparse checkout ini tidak menyertakan ${path}. Tidak ada yang disimpan.`,
  'writing.notCheckedOut.fix': 'Tambahkan foldernya dengan `git sparse-checkout add`.',
  'writing.tooLarge': ({ path }) => `${path} akan lebih dari 20 MB. Tidak ada yang disimpan.`,
  'writing.outside': ({ path }) => `${path} mengarah ke luar folder repositori.`,
  'writing.outside.fix': 'Pakai lokasi di dalam repositori yang tidak melewati symlink.',
  'writing.readOnly': ({ path, code }) => `${path} tidak bisa disimpan (${code}).`,
  'writing.readOnly.fix': 'Beri izin tulis pada folder repositori, termasuk di dalam sandbox.',
  'writing.credentialsReadOnly': 'Kredensial disimpan di folder .git, yang di sini hanya bisa dibaca.',
  'writing.credentialsReadOnly.fix': 'Jalankan perintah ini di luar sandbox.',
  'writing.busy': 'Proses Tinjau lain sudah beberapa menit belum selesai menulis.',
  'writing.busy.fix': 'Tunggu atau hentikan proses itu, lalu coba lagi.',
  'writing.lostLock': 'Perintah ini belum selesai: tertahan terlalu lama, lalu didahului proses lain.',
  'writing.lostLock.fix': 'Tidak ada yang hilang. Jalankan sekali lagi untuk menyelesaikannya.',
  'writing.lockBlocked': ({ path }) =>
    `${path} dipakai Tinjau sebagai folder kunci, tetapi yang ada di sana bukan folder.`,
  'writing.lockBlocked.fix': 'Hapus file itu.',
};
