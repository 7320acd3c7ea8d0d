import type { github as english } from '../en/github.ts';

const CYCLES: Record<string, string | undefined> = { week: 'minggu', month: 'bulan', quarter: 'kuartal' };
const ACTIONS: Record<string, string | undefined> = {
  open: 'dibuka',
  update: 'diperbarui',
  reopen: 'dibuka kembali',
  close: 'ditutup',
};
const onPull = (pull: number | null) => (pull ? ` di pull request ${pull}` : '');

export const github: typeof english = {
  'github.couldNotFinish': 'Tinjau berhenti sebelum selesai',
  'github.runAgain': 'Jalankan ulang job ini.',
  'github.unknownEvent': ({ event }) => `Tinjau tidak menangani event ${event}, jadi tidak ada yang diperiksa.`,
  'github.unknownEvent.fix': ({ events }) => `Jalankan di workflow dengan salah satu event ini: ${events.join(', ')}.`,
  'github.otherRepository': ({ event }) =>
    `Input \`repository\` menyebut repositori lain, bukan repositori asal event ${event} ini.`,
  'github.otherRepository.fix': 'Hapus input itu: gunanya hanya untuk tinjauan, pada schedule dan workflow_dispatch.',
  'github.eventLacks': ({ field }) => `Event ini tidak berisi \`${field}\`, jadi tidak ada yang dikerjakan.`,
  'github.eventLacks.fix': 'Jalankan Tinjau dengan event asli dari GitHub.',
  'github.badInput': ({ name, value }) => `Input \`${name}\` berisi ${value}.`,
  'github.badInput.repository': 'Isi dengan PEMILIK/NAMA.',
  'github.badInput.date': 'Isi dengan tanggal, misalnya 2027-01-15.',
  'github.badInput.flag': 'Isi dengan true atau false.',
  'github.noCheckout.fix': 'Jalankan actions/checkout sebelum Tinjau, dan beri keduanya `path` yang sama.',
  'github.noRepository': ({ repository }) => `Data ${repository} tidak bisa diambil.`,
  'github.noSummary': ({ cause }) => `Ringkasan job tidak bisa ditulis: ${cause}`,
  'github.noOutputs': ({ cause }) => `Sebagian output tidak bisa diisi: ${cause}`,

  'github.answered': ({ status, said }) => `GitHub menjawab ${status} (${said}).`,
  'github.noAnswer': ({ said }) => `GitHub tidak menjawab (${said}).`,
  'github.rateLimit.fix': 'Batas pemakaian API GitHub sudah habis. Jalankan ulang job ini nanti.',
  'github.badToken.fix': 'Input `token` kosong, salah, atau sudah kedaluwarsa.',
  'github.permissions.fix': ({ permissions }) =>
    `Token perlu izin \`${permissions.join('` dan `')}\` di repositori ini.`,
  'github.locked.fix': 'Percakapannya dikunci. Buka kuncinya agar Tinjau bisa berkomentar di sana.',
  'github.issuesOff.fix': 'Aktifkan Issues di pengaturan repositori.',

  'remote.fetch.fix': 'Pastikan token punya izin `contents: read` di repositori ini, lalu jalankan ulang job ini.',
  'remote.notFetched': ({ commits, cause }) => `Commit ${commits.join(' dan ')} tidak bisa diambil: ${cause}`,
  'remote.notListed': ({ cause }) => `Daftar branch di origin tidak bisa diambil: ${cause}`,
  'remote.noBranch': ({ branch }) => `Tidak ada branch "${branch}" di origin.`,
  'remote.noBranch.fix': 'Pastikan yang di-checkout adalah repositori yang benar.',
  'remote.notPushed': ({ branch, cause }) => `Branch ${branch} tidak bisa di-push: ${cause}`,
  'remote.notPushed.fix':
    'Token perlu izin `contents: write`, dan tidak boleh ada ruleset yang melarang force push ke branch itu.',

  'gate.noChange': 'Tidak ada yang perlu diperiksa: push ini berisi tag, atau menghapus branch.',
  'gate.stalePull': 'Label, judul, dan teks pull request tidak bisa dibaca ulang, jadi yang dipakai adalah isi event.',
  'gate.takenAsDirect': 'Push ini diperiksa sebagai push langsung, karena pull request-nya gagal dicari.',
  'gate.newerComment': 'Komentar yang ada membahas commit yang lebih baru, jadi tidak diubah.',
  'gate.readOnlyToken': 'Tidak ada komentar, karena pull request dari fork hanya mendapat token untuk membaca.',
  'gate.dependabotToken':
    'Tidak ada komentar, karena pull request Dependabot hanya punya token untuk membaca. Beri job ini izin `pull-requests: write` di workflow.',
  'gate.commentFailed': 'Komentar tidak bisa diperbarui.',
  'gate.annotationsLeft': ({ count }) =>
    `${count} temuan lainnya tidak muat dalam anotasi GitHub. Lihat ringkasan job dan lognya.`,
  'gate.commit': ({ commit }) => `Commit ${commit}`,

  'override.granted': ({ login, label, pull }) =>
    `${login} memasang label ${label}${onPull(pull)}, jadi kesalahan hanya dihitung sebagai peringatan.`,
  'override.refused': ({ label, pull }) => `Label ${label}${onPull(pull)} tidak berlaku.`,
  'override.unknown': ({ pull }) =>
    `Tinjau tidak bisa memastikan apakah pull request ${pull} punya label tinjau-override.`,
  'override.setterUnknown': 'Tinjau tidak bisa mengecek siapa yang memasangnya.',
  'override.removed': 'Label itu sudah tidak terpasang.',
  'override.noPermission': ({ login }) =>
    `Label itu dipasang oleh ${login}, yang berupa bot atau tidak punya izin tulis.`,
  'override.beforePush': ({ login }) =>
    `${login} memasangnya sebelum push terakhir. Pasang lagi untuk menyetujui commit yang baru.`,
  'override.beforeRetarget': ({ login }) =>
    `${login} memasangnya sebelum branch tujuan diganti. Pasang lagi untuk menyetujui perubahan ini di branch yang baru.`,
  'override.forkUnreadable': 'Waktu push terakhir ke fork tidak bisa dibaca. Lepas labelnya, lalu pasang lagi.',

  'comment.allFixed': 'Semua sudah diperbaiki',
  'comment.error': 'kesalahan',
  'comment.warning': 'peringatan',
  'comment.times': ({ finding, count }) => `${finding}, ${count} kali`,
  'comment.fix': ({ hint }) => `Perbaikan: ${hint}`,
  'comment.more': ({ count }) => `… dan ${count} lainnya.`,
  'comment.leftOut': ({ count }) => `… dan ${count} lainnya yang tidak muat di sini.`,
  'comment.added': 'Keputusan baru',
  'comment.promoted': 'Keputusan yang menjadi aturan tetap',
  'comment.ended': 'Keputusan yang berakhir',
  'comment.tasks': 'Tugas yang ditutup',
  'comment.why': ({ text }) => `Alasan: ${text}`,
  'comment.cancelIf': ({ text }) => `Batal kalau: ${text}`,
  'comment.offerFix': ({ count }) =>
    `**Tulis komentar \`/tinjau perbaiki\`**, dan Tinjau akan memperbaiki ${count} temuan di atas dalam commit baru. Di terminal, jalankan \`tinjau check --fix\`.`,
  'comment.offerLocalFix': ({ count }) => `Jalankan \`tinjau check --fix\` untuk memperbaiki ${count} temuan di atas.`,
  'comment.laterConflict':
    'Kalau nanti log di pull request ini konflik dengan pull request lain, tulis komentar `/tinjau perbaiki`. Tinjau akan menggabungkan keduanya.',
  'comment.offerInit':
    'Repositori ini belum punya konfigurasi Tinjau, jadi aturan bawaan yang berlaku. `tinjau init` bisa menyesuaikan aturan commit dan changelog dengan riwayat tim Anda.',

  'label.review': 'Keputusan yang perlu ditinjau',
  'label.override': 'Mengubah kesalahan dari Tinjau menjadi peringatan sampai push berikutnya',
  'label.skipChangelog': 'Perubahan ini tidak terlihat oleh pengguna',

  'issue.overdue.title': ({ name }) => `Tinjau ulang ${name}`,
  'issue.overdue': ({ path, month }) => `Keputusan di ${path} ini seharusnya ditinjau pada ${month}.`,
  'issue.askWhy': 'Apakah alasannya masih berlaku?',
  'issue.askExpect': 'Apakah ekspektasinya tercapai?',
  'issue.askCancelIf': 'Apakah syarat batalnya sudah terpenuhi?',
  'issue.lastNote': ({ date }) => `Catatan terakhir, tanggal ${date}`,
  'issue.whatToDo': 'Tindak lanjut',
  'issue.noStatus':
    'Entri di log berformat bebas tidak punya status. Pindahkan ke arsipnya, atau keluarkan log itu dari `decisions.logs`.',
  'issue.noId': 'Ubah status entri yang sudah berakhir, atau tambahkan entri baru sebagai penggantinya.',
  'issue.usualAnswer': ({ id }) =>
    `Jawab dengan komentar, dan Tinjau akan mengajukan perubahannya lewat pull request. Kalau keputusannya masih tepat, tulis perkembangannya dan kapan perlu ditinjau lagi:\n\n\`\`\`\n/tinjau catat${id} PERKEMBANGANNYA\ntinjau: +3b\n\`\`\``,
  'issue.otherAnswers': '| Kalau ternyata | Komentar |',
  'issue.answer.done': ({ id }) => `| Sudah selesai dijalankan | \`/tinjau selesai${id} ALASAN\` |`,
  'issue.answer.cancel': ({ id }) =>
    `| Keputusannya keliru, atau syarat batalnya terpenuhi | \`/tinjau batal${id} ALASAN\` |`,
  'issue.answer.keep': ({ id }) =>
    `| Ekspektasi atau syarat batalnya perlu diubah | \`/tinjau lanjut${id} +3b PERKEMBANGANNYA\` |`,
  'issue.answer.promote': ({ id }) => `| Layak dijadikan aturan tetap | \`/tinjau promote${id} ATURAN\` |`,
  'issue.answer.watch': ({ id }) => `| Yang dipantau kurang tepat | \`/tinjau pantau${id} SYARAT\` |`,
  'issue.outcomeLine':
    'Untuk mencatat hasilnya, tambahkan baris `hasil: tercapai`, `hasil: meleset`, atau `hasil: sebagian` di bawah `catat`, `selesai`, atau `batal`.',
  'issue.keepLines': ({ expect, cancelIf }) =>
    `Di bawah \`lanjut\`, baris yang diawali \`${expect}:\` dan \`${cancelIf}:\` menjadi ekspektasi dan syarat batal yang baru.`,
  'issue.endByHand':
    'Tinjau tidak bisa menulis ke jenis file ini. Untuk mengakhiri keputusannya, ubah statusnya sendiri.',
  'issue.terminal': 'Perintah yang sama juga ada di terminal: lihat `tinjau --help`.',
  'issue.snooze': ({ months }) =>
    `Menutup issue ini berarti "nanti dulu": issue akan dibuka kembali ${months > 0 ? `setelah ${months} bulan` : 'pada tinjauan berikutnya'} kalau penyebabnya masih ada.`,

  'issue.unread.title': ({ path }) => `Belum ada bukti baca untuk ${path}`,
  'issue.unread': ({ log, count, cycles, cycle }) =>
    `Di ${log}, ${count} keputusan aktif sudah ${cycles} ${CYCLES[cycle] ?? cycle} tidak tercatat dibaca, padahal pekerjaan terus berjalan.`,
  'issue.neverRead': ({ log, cycles, cycle }) =>
    `Sudah ${cycles} ${CYCLES[cycle] ?? cycle} tidak ada yang membaca ${log}, padahal log lain dibaca. Baca log ini, atau akhiri kalau tidak diperlukan lagi.`,
  'issue.since': ({ entry, date }) => `${entry} (sejak ${date})`,
  'issue.stillMatter': 'Kalau masih penting',
  'issue.howToRead': ({ log }) =>
    `Baca keputusannya, lalu tulis komentar \`/tinjau baca\`. Atau jalankan \`tinjau baca ${log}\` dan commit bukti baca yang dibuatnya. Issue ini ditutup setelah bukti baca itu digabung.`,
  'issue.noReceipts':
    'Repositori ini belum punya bukti baca, jadi bisa saja sudah dibaca tetapi tidak tercatat. Keputusan dianggap dibaca kalau ada bukti baca di `.tinjau/reads/`, atau kalau id-nya disebut dalam pesan commit, log kerja, atau keputusan lain.',
  'issue.doNotMatter': 'Kalau sudah tidak penting',
  'issue.retire':
    'Kalau log ini tidak diperlukan lagi, tulis komentar `/tinjau retire` untuk membatalkan dan mengarsipkan semua keputusan aktifnya.',

  'issue.watch.title': ({ name }) => `Syarat batal terpenuhi: ${name}`,
  'issue.watch': 'Syarat batal keputusan ini sudah terpenuhi. Tinjau tidak mengubah apa pun sebelum Anda menjawab.',
  'issue.watch.figures': '| Periode | Angka | Sumber |',
  'issue.watch.undated': 'Tanpa tanggal',
  'issue.unchecked.title': 'Ada pantauan yang belum bisa dicek',
  'issue.unchecked': ({ count }) =>
    `Ada ${count} syarat yang belum bisa dicek. Kalau syarat itu terpenuhi, Tinjau tidak bisa memberi tahu Anda.`,
  'issue.unchecked.fix':
    'Commit file ekspor yang kurang, atau tulis komentar `/tinjau pantau ID SYARAT` untuk mengganti pantauan. `/tinjau pantau ID off` menghentikannya. Issue ini ditutup setelah semuanya bisa dicek.',

  'issue.closing': ({ reason }) => `Issue ini ditutup. ${reason}`,
  'issue.dueAgain': 'Issue ini dibuka kembali karena perlu ditinjau lagi.',
  'issue.stillDue': 'Issue ini dibuka kembali karena masih perlu ditinjau.',
  'closing.twin': ({ number }) => `Isinya sama dengan issue ${number}.`,
  'closing.read': ({ path }) => `Semua keputusan di ${path} sudah tercatat dibaca.`,
  'closing.emptyLog': ({ path }) => `Tidak ada lagi keputusan aktif di ${path}.`,
  'closing.gone': 'Keputusannya sudah tidak ada di log mana pun.',
  'closing.ended': ({ name, status }) => `${name} sudah berakhir dengan status ${status}.`,
  'closing.promoted': ({ name }) => `${name} sekarang menjadi aturan tetap.`,
  'closing.archived': ({ name }) => `${name} sudah diarsipkan.`,
  'closing.notOverdue': ({ name }) => `${name} tidak lagi lewat jadwal.`,
  'closing.answered': ({ name }) => `${name} sudah ditinjau, dan ada catatannya.`,
  'closing.notMet': ({ name }) => `Syarat batal ${name} sudah tidak terpenuhi.`,
  'closing.unwatched': ({ name }) => `${name} tidak lagi dipantau dengan syarat itu.`,
  'closing.allChecked': 'Semua pantauan sudah bisa dicek.',

  'sync.title': 'Tinjauan keputusan',
  'sync.issues': 'Issue',
  'sync.open': 'Dibuka',
  'sync.update': 'Diperbarui',
  'sync.reopen': 'Dibuka kembali',
  'sync.close': 'Ditutup',
  'sync.would': ({ action }) => `Akan ${ACTIONS[action] ?? action}`,
  'sync.failed': ({ action }) => `Gagal ${ACTIONS[action] ?? action}`,
  'sync.left': ({ action }) => `Akan ${ACTIONS[action] ?? action} pada tinjauan berikutnya`,
  'sync.unchanged': 'Masih terbuka',
  'sync.snoozed': ({ date }) => `Ditutup sampai ${date}`,
  'sync.waiting': 'Menunggu giliran karena batas max-open-issues',
  'sync.writeLimit': ({ count }) =>
    `Jatah menulis ke GitHub sudah habis, jadi ${count} issue menunggu tinjauan berikutnya. Agar lebih cepat, jalankan workflow ini sendiri satu jam lagi.`,
  'sync.notListed': 'Daftar issue tidak bisa diambil, jadi tidak ada issue yang dibuat atau diubah.',
  'sync.notWritten': 'Ada issue yang gagal dibuat atau diubah.',
  'sync.noLabels': 'Label Tinjau tidak bisa dibuat.',
  'sync.notAssigned': ({ number, login }) =>
    `Issue ${number} tidak bisa ditugaskan kepada ${login}. Cek nama akunnya di review.owners, dan aksesnya.`,
  'sync.unreadableLog': 'Ada log yang tidak bisa dibaca. Issue-nya dibiarkan sampai log itu diperbaiki.',
  'sync.dryRun': 'Ini hanya uji coba: tidak ada yang diubah.',
  'sync.otherBranch': ({ branch }) =>
    `Tidak ada yang diubah: issue mengikuti branch utama, sedangkan yang di-checkout bukan ${branch}.`,
  'sync.notRebuilt': 'Pull request bot tidak bisa disusun ulang.',
};
