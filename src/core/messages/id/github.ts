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
  'github.couldNotFinish': 'Tinjau tidak bisa menyelesaikan tugasnya',
  'github.runAgain': 'Jalankan ulang job ini.',
  'github.unknownEvent': ({ event }) => `Tinjau tidak punya tugas untuk event ${event}, jadi tidak ada yang diperiksa.`,
  'github.unknownEvent.fix': ({ events }) => `Jalankan di workflow dengan salah satu event ini: ${events.join(', ')}.`,
  'github.otherRepository': ({ event }) =>
    `Input \`repository\` menyebut repositori lain, bukan repositori asal event ${event} ini.`,
  'github.otherRepository.fix': 'Hapus input itu: gunanya hanya untuk tinjauan, pada schedule dan workflow_dispatch.',
  'github.eventLacks': ({ field }) => `Event ini tidak memuat \`${field}\`, jadi tidak ada yang dikerjakan.`,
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
  'github.rateLimit.fix': 'Jalankan ulang job ini setelah pembatasan dari GitHub berakhir.',
  'github.badToken.fix': 'Input `token` kosong, salah, atau sudah kedaluwarsa.',
  'github.permissions.fix': ({ permissions }) =>
    `Token memerlukan izin \`${permissions.join('` dan `')}\` di repositori ini.`,
  'github.locked.fix': 'Percakapannya dikunci. Buka kuncinya agar Tinjau bisa berkomentar di sana.',
  'github.issuesOff.fix': 'Aktifkan Issues di pengaturan repositori.',

  'remote.fetch.fix': 'Pastikan token punya izin `contents: read` di repositori ini, lalu jalankan ulang job ini.',
  'remote.notFetched': ({ commits, cause }) => `Commit ${commits.join(' dan ')} tidak bisa diambil: ${cause}`,
  'remote.notListed': ({ cause }) => `Daftar branch di origin tidak bisa diambil: ${cause}`,
  'remote.noBranch': ({ branch }) => `Tidak ada branch "${branch}" di origin.`,
  'remote.noBranch.fix': 'Pastikan yang di-checkout adalah repositori yang benar.',
  'remote.notPushed': ({ branch, cause }) => `Branch ${branch} tidak bisa di-push: ${cause}`,
  'remote.notPushed.fix':
    'Token memerlukan izin `contents: write`, dan tidak boleh ada ruleset yang melarang force push ke branch itu.',

  'gate.noChange': 'Tidak ada yang perlu diperiksa: push ini berisi tag, atau menghapus branch.',
  'gate.stalePull': 'Label, judul, dan teks pull request tidak bisa dibaca ulang, jadi yang dipakai adalah isi event.',
  'gate.takenAsDirect': 'Push ini diperiksa sebagai push langsung, karena pull request-nya tidak bisa dicari.',
  'gate.newerComment': 'Komentar yang ada membahas commit yang lebih baru, jadi tidak diubah.',
  'gate.readOnlyToken': 'Tidak ada komentar, karena pull request dari fork hanya mendapat token untuk membaca.',
  'gate.dependabotToken':
    'Tidak ada komentar, karena pull request Dependabot hanya punya token untuk membaca. Beri job ini izin `pull-requests: write` di workflow.',
  'gate.commentFailed': 'Komentar tidak bisa diperbarui.',
  'gate.annotationsLeft': ({ count }) =>
    `${count} temuan lainnya tidak muat dalam anotasi GitHub. Lihat ringkasan job dan lognya.`,
  'gate.commit': ({ commit }) => `Commit ${commit}`,

  'override.granted': ({ login, label, pull }) =>
    `${login} memasang label ${label}${onPull(pull)}, sehingga kesalahan menjadi peringatan.`,
  'override.refused': ({ label, pull }) => `Label ${label}${onPull(pull)} tidak berlaku.`,
  'override.unknown': ({ pull }) =>
    `Tinjau tidak bisa memastikan apakah pull request ${pull} punya label pengecualian.`,
  'override.setterUnknown': 'Pemasangnya tidak diketahui.',
  'override.removed': 'Label itu sudah tidak terpasang.',
  'override.noPermission': ({ login }) => `Pemasangnya, ${login}, adalah bot atau tidak punya izin tulis.`,
  'override.beforePush': ({ login }) =>
    `${login} memasangnya sebelum push terakhir. Pasang lagi untuk menerima commit yang baru.`,
  'override.beforeRetarget': ({ login }) =>
    `${login} memasangnya sebelum branch tujuan diganti. Pasang lagi untuk menerima perubahan ini di branch tersebut.`,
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
    'Kalau nanti pull request ini berkonflik dengan yang lain di sebuah log, tulis komentar `/tinjau perbaiki`, dan Tinjau akan menggabungkan keduanya.',
  'comment.offerInit':
    'Repositori ini belum punya konfigurasi Tinjau, jadi aturan bawaan yang berlaku. `tinjau init` bisa menyesuaikan aturan commit dan changelog dengan riwayat tim Anda.',

  'label.review': 'Keputusan yang perlu ditinjau',
  'label.override': 'Mengubah kesalahan dari Tinjau menjadi peringatan sampai push berikutnya',
  'label.skipChangelog': 'Perubahan ini tidak terlihat oleh pengguna',

  'issue.overdue.title': ({ name }) => `Tinjau ulang ${name}`,
  'issue.overdue': ({ path, month }) => `Keputusan di ${path} ini seharusnya ditinjau pada ${month}.`,
  'issue.askWhy': 'Apakah alasannya masih berlaku?',
  'issue.askExpect': 'Apakah ekspektasi ini terwujud?',
  'issue.askCancelIf': 'Apakah syarat batalnya sudah terpenuhi?',
  'issue.lastNote': ({ date }) => `Catatan terakhir, tanggal ${date}`,
  'issue.whatToDo': 'Tindak lanjut',
  'issue.noStatus':
    'Entri di log berformat bebas tidak punya status. Pindahkan ke arsipnya, atau keluarkan log itu dari `decisions.logs`.',
  'issue.noId': 'Ubah status entri yang sudah berakhir, atau tambahkan entri baru sebagai penggantinya.',
  'issue.usualAnswer': ({ id }) =>
    `Jawab dengan komentar, dan Tinjau akan mengajukan perubahannya lewat pull request. Kalau keputusannya masih tepat, tulis apa yang Anda lihat dan kapan perlu ditinjau lagi:\n\n\`\`\`\n/tinjau catat${id} APA YANG ANDA LIHAT\ntinjau: +3b\n\`\`\``,
  'issue.otherAnswers': '| Kalau ternyata | Komentar |',
  'issue.answer.done': ({ id }) => `| Sudah selesai dijalankan | \`/tinjau selesai${id} ALASAN\` |`,
  'issue.answer.cancel': ({ id }) =>
    `| Keputusannya keliru, atau syarat batalnya terpenuhi | \`/tinjau batal${id} ALASAN\` |`,
  'issue.answer.keep': ({ id }) =>
    `| Ekspektasi atau syarat batalnya perlu diubah | \`/tinjau lanjut${id} +3b APA YANG ANDA LIHAT\` |`,
  'issue.answer.promote': ({ id }) => `| Layak dijadikan aturan tetap | \`/tinjau promote${id} ATURAN\` |`,
  'issue.answer.watch': ({ id }) => `| Yang dipantau kurang tepat | \`/tinjau pantau${id} SYARAT\` |`,
  'issue.outcomeLine':
    'Untuk mencatat hasilnya, tambahkan baris `hasil: tercapai`, `hasil: meleset`, atau `hasil: sebagian` di bawah `catat`, `selesai`, atau `batal`.',
  'issue.keepLines': ({ expect, cancelIf }) =>
    `Di bawah \`lanjut\`, baris yang diawali \`${expect}:\` dan \`${cancelIf}:\` menjadi ekspektasi dan syarat batal yang baru.`,
  'issue.endByHand':
    'Tinjau tidak bisa menulis ke jenis berkas ini. Untuk mengakhiri keputusannya, ubah statusnya sendiri.',
  'issue.terminal': 'Perintah yang sama tersedia di terminal: lihat `tinjau --help`.',
  'issue.snooze': ({ months }) =>
    `Menutup issue ini berarti "nanti dulu": issue akan dibuka kembali ${months > 0 ? `setelah ${months} bulan` : 'pada tinjauan berikutnya'} kalau penyebabnya masih ada.`,

  'issue.unread.title': ({ path }) => `Belum ada bukti baca untuk ${path}`,
  'issue.unread': ({ log, count, cycles, cycle }) =>
    `Di ${log}, ada ${count} entri aktif tanpa bukti baca selama ${cycles} ${CYCLES[cycle] ?? cycle} yang ada aktivitasnya.`,
  'issue.neverRead': ({ log, cycles, cycle }) =>
    `Selama ${cycles} ${CYCLES[cycle] ?? cycle} yang ada aktivitasnya, tidak satu pun entri di ${log} dibaca, padahal log lain dibaca. Baca log ini, atau akhiri kalau tidak diperlukan lagi.`,
  'issue.since': ({ entry, date }) => `${entry} (sejak ${date})`,
  'issue.stillMatter': 'Kalau masih penting',
  'issue.howToRead': ({ log }) =>
    `Baca entrinya, lalu tulis komentar \`/tinjau baca\`. Atau jalankan \`tinjau baca ${log}\` dan commit bukti baca yang dibuatnya. Issue ini ditutup setelah bukti baca itu digabung.`,
  'issue.noReceipts':
    'Repositori ini belum punya bukti baca, jadi bisa saja orang membacanya tanpa jejak. Entri dianggap dibaca kalau ada bukti baca di `.tinjau/reads/`, atau kalau id-nya disebut dalam pesan commit, log kerja, atau keputusan lain.',
  'issue.doNotMatter': 'Kalau sudah tidak penting',
  'issue.retire':
    'Kalau log ini tidak diperlukan lagi, tulis komentar `/tinjau retire` untuk membatalkan dan mengarsipkan semua entri aktifnya.',

  'issue.watch.title': ({ name }) => `Syarat batal terpenuhi untuk ${name}`,
  'issue.watch':
    'Syarat yang dipantau Tinjau untuk keputusan ini sudah terpenuhi. Tidak ada yang berubah sampai Anda menjawab.',
  'issue.watch.figures': '| Periode | Angka | Sumber |',
  'issue.watch.undated': 'Tanpa tanggal',
  'issue.unchecked.title': 'Ada pantauan yang tidak bisa diperiksa',
  'issue.unchecked': ({ count }) =>
    `Tinjau tidak bisa memastikan apakah ${count} syarat sudah terpenuhi, jadi Anda tidak akan diberi tahu kalau itu terjadi.`,
  'issue.unchecked.fix':
    'Commit angka yang belum ada, atau tulis komentar `/tinjau pantau ID SYARAT` untuk mengganti pantauan. `/tinjau pantau ID off` menghentikannya. Issue ini ditutup setelah semuanya bisa diperiksa.',

  'issue.closing': ({ reason }) => `Issue ini ditutup. ${reason}`,
  'issue.dueAgain': 'Issue ini dibuka kembali karena perlu ditinjau lagi.',
  'issue.stillDue': 'Issue ini dibuka kembali karena masih perlu ditinjau.',
  'closing.twin': ({ number }) => `Isinya sama dengan issue ${number}.`,
  'closing.read': ({ path }) => `Semua entri di ${path} kini punya bukti baca.`,
  'closing.emptyLog': ({ path }) => `Tidak ada lagi entri aktif di ${path}.`,
  'closing.gone': 'Entrinya sudah tidak ada di log mana pun.',
  'closing.ended': ({ name, status }) => `${name} sudah berakhir dengan status ${status}.`,
  'closing.promoted': ({ name }) => `${name} kini menjadi aturan tetap.`,
  'closing.archived': ({ name }) => `${name} sudah diarsipkan.`,
  'closing.notOverdue': ({ name }) => `${name} tidak lagi lewat jadwal.`,
  'closing.answered': ({ name }) => `${name} sudah ditinjau, dan ada catatannya.`,
  'closing.notMet': ({ name }) => `Pantauan ${name} tidak lagi terpenuhi.`,
  'closing.unwatched': ({ name }) => `${name} tidak lagi dipantau dengan syarat itu.`,
  'closing.allChecked': 'Semua pantauan kini bisa diperiksa.',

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
    `Tinjauan ini berhenti di batas penulisan GitHub, dengan sisa ${count} issue. Tinjauan berikutnya akan menyelesaikannya. Agar lebih cepat, jalankan workflow ini sendiri satu jam lagi.`,
  'sync.notListed': 'Daftar issue tidak bisa diambil, jadi tidak ada yang ditulis.',
  'sync.notWritten': 'Ada issue yang tidak bisa ditulis.',
  'sync.noLabels': 'Label Tinjau tidak bisa dibuat.',
  'sync.notAssigned': ({ number, login }) =>
    `Issue ${number} tidak bisa ditugaskan kepada ${login}. Periksa nama akunnya di review.owners, dan aksesnya.`,
  'sync.unreadableLog': 'Ada log yang tidak bisa dibaca. Issue-nya dibiarkan sampai log itu diperbaiki.',
  'sync.dryRun': 'Ini hanya uji coba: tidak ada yang ditulis.',
  'sync.otherBranch': ({ branch }) =>
    `Tidak ada yang ditulis: issue mengikuti branch utama, sedangkan yang di-checkout bukan ${branch}.`,
  'sync.notRebuilt': 'Pull request bot tidak bisa disusun ulang.',
};
