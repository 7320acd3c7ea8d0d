import type { bot as english } from '../en/bot.ts';

export const bot: typeof english = {
  'bot.usage': `| Komentar | Fungsinya |
| --- | --- |
| \`/tinjau catat PERKEMBANGANNYA\` | Menambah catatan. Kalau di bawahnya ada baris \`tinjau: +3b\`, keputusannya diteruskan sampai bulan itu |
| \`/tinjau selesai ALASAN\` | Menandai keputusan selesai, lalu mengarsipkannya. Alasan boleh dikosongkan |
| \`/tinjau batal ALASAN\` | Membatalkan keputusan, lalu mengarsipkannya |
| \`/tinjau lanjut BULAN PERKEMBANGANNYA\` | Melanjutkannya dengan id baru. Isi bulan tinjauannya, misalnya \`2027-03\` atau \`+3b\` |
| \`/tinjau promote ATURAN\` | Menjadikannya aturan tetap di buku aturan |
| \`/tinjau pantau SYARAT\` | Memantau syarat itu. \`off\` menghentikannya, dan kalau syaratnya dikosongkan, Tinjau menampilkan hasil hari ini. \`--expect\` untuk ekspektasi, dan \`--dry-run\` untuk uji coba |
| \`/tinjau baca\` | Mencatat bahwa Anda sudah membaca lognya |
| \`/tinjau retire\` | Membatalkan dan mengarsipkan seluruh log |
| \`/tinjau perbaiki\` | Memperbaiki temuan di pull request, juga konfliknya di log |
| \`/tinjau help\` | Menampilkan daftar ini |

Kalau Anda menulis di issue lain, sebut dulu id-nya: \`/tinjau selesai iklan-001\`, atau untuk log \`/tinjau baca iklan\`.
Di bawah \`catat\`, \`selesai\`, atau \`batal\`, baris \`hasil: tercapai\`, \`meleset\`, atau \`sebagian\` mencatat hasilnya.
Di bawah \`lanjut\`, baris yang diawali \`ekspektasi:\` atau \`batal kalau:\` mengganti kolom itu.`,
  'bot.noCommand': 'Tidak ada yang perlu dikerjakan: komentar ini bukan perintah baru, atau ditulis oleh bot.',
  'bot.hasReply': 'Tidak ada yang perlu dikerjakan: komentar ini sudah dibalas.',
  'bot.notAllowed': ({ login }) => `Tidak ada yang diubah, karena ${login} tidak punya izin tulis di repositori ini.`,
  'bot.nothingChanged': 'Tidak ada yang diubah.',
  'bot.failed': 'Tinjau berhenti sebelum selesai.',
  'bot.failed.fix': 'Setelah itu, jalankan ulang job-nya, atau ulangi perintahnya.',
  'bot.secret.fix': 'Kalau itu ada di komentar Anda, hapus komentarnya, lalu ganti kata sandi atau token itu.',
  'bot.fieldLine.fix': ({ field }) => `Ulangi perintahnya, dengan baris yang diawali \`${field}:\` di bawahnya.`,
  'bot.watch.fix':
    'Contoh pantauan: /tinjau pantau "Klik" untuk "Merek" dalam `data/*.csv` di bawah 100 selama 2 bulan',

  'bot.unknownCommand': ({ word }) => `Perintah ${word} tidak dikenal.`,
  'bot.needsReason': ({ command }) => `Tulis alasannya setelah \`/tinjau ${command}\`.`,
  'bot.needsRule': ({ command }) => `Tulis aturannya setelah \`/tinjau ${command}\`.`,
  'bot.needsSeen': ({ command }) => `Tulis perkembangannya setelah \`/tinjau ${command}\`.`,
  'bot.needsMonthAndSeen': ({ command }) => `Tulis bulan dan perkembangannya setelah \`/tinjau ${command}\`.`,
  'bot.nearId': ({ word }) => `${word} mirip id, tetapi tidak dikenali. Mungkin salah ketik.`,
  'bot.nearId.fix': 'Tulis id-nya dengan lengkap di awal, misalnya iklan-001.',
  'bot.twoIds': ({ command }) => `\`/tinjau ${command}\` hanya menerima satu id.`,
  'bot.twoIds.fix': 'Tulis satu perintah per baris untuk tiap id, atau awali alasannya dengan kata lain.',
  'bot.wrongField': ({ command, field }) => `Baris \`${field}:\` tidak bisa dipakai dengan \`/tinjau ${command}\`.`,
  'bot.emptyField': ({ field }) => `Baris \`${field}:\` belum diisi.`,
  'bot.flag': ({ flag }) => `\`${flag}\` hanya untuk terminal.`,
  'bot.flag.fix': 'Di komentar, tulis teksnya setelah perintah, lalu `tinjau:` atau `hasil:` di baris tersendiri.',
  'bot.notAlone': ({ command }) => `\`/tinjau ${command}\` ini harus ditulis di komentar tersendiri.`,
  'bot.noEntryHere': 'Issue ini tidak membahas satu keputusan tertentu.',
  'bot.noEntryHere.fix': ({ command }) => `Sebut id-nya lebih dulu, misalnya \`/tinjau ${command} iklan-001\`.`,
  'bot.noEntry': ({ id }) => `Keputusan ${id} tidak ada di branch utama.`,
  'bot.noEntry.fix':
    'Cek id-nya, atau gabungkan dulu pull request yang menambahkannya. Kalau kata itu bukan id, tulis id-nya di depan kata itu.',
  'bot.noLogHere': 'Issue ini tidak membahas satu log tertentu.',
  'bot.noLogHere.fix': ({ command }) => `Sebut nama lognya, misalnya \`/tinjau ${command} iklan\`.`,
  'bot.emptyLog': ({ path }) => `Tidak ada lagi keputusan aktif di ${path}.`,
  'bot.notWatched.fix': 'Untuk memasangnya, tulis syaratnya setelah perintah.',

  'bot.replaced': 'Tidak ada yang diubah, karena sudah ada perintah yang lebih baru.',
  'bot.warning': ({ text }) => `Peringatan: ${text}`,
  'bot.cutOff':
    'Sisa komentar Anda tidak ikut dicatat. Catatan hanya dibaca sampai ada kutipan, kode, atau baris `tinjau:` atau `hasil:`. Perintah lain hanya dibaca sampai baris kosong.',
  'bot.fieldInText': ({ field }) =>
    `\`${field}:\` dianggap bagian dari teks. Agar berlaku, ulangi perintahnya dan tulis bagian itu di baris tersendiri.`,
  'bot.already': ({ pull }) => `Ini sudah ada di branch utama${pull ? ` atau di #${pull}` : ''}:`,
  'bot.dryRun': 'Ini hanya uji coba. Isi pull request-nya akan seperti ini:',
  'bot.inPull': ({ pull }) => `Ini berlaku setelah #${pull} digabung:`,
  'bot.onBranch': ({ url }) =>
    `Perubahan ini sudah disimpan di branch tersendiri. Agar berlaku, [buka pull request-nya](${url}), lalu gabungkan:`,
  'bot.onBranch.fix':
    'Agar Tinjau bisa membukanya sendiri, aktifkan "Allow GitHub Actions to create and approve pull requests" di Settings, Actions, General.',
  'bot.wasRead': ({ path, count }) => `Bukti baca dibuat untuk ${count} keputusan aktif di ${path}.`,
  'bot.endsPending': ({ id }) => `${id} sudah diakhiri atau diganti oleh perintah sebelumnya, yang belum digabung.`,
  'bot.endsPending.fix': ({ branch }) =>
    `Gabungkan dulu pull request dari ${branch}, atau tutup untuk membatalkan perintah itu.`,

  'bot.pull.title': 'Catat jawaban atas tinjauan keputusan',
  'bot.pull.why': 'Keputusan ini sudah dijawab lewat komentar, sehingga jawabannya perlu masuk ke log.',
  'bot.pull.about':
    'Tinjau menyusun ulang branch ini setiap ada perintah atau tinjauan. Semua catatan tetap disimpan. Kalau satu keputusan diakhiri atau dilanjutkan lebih dari sekali, perintah terakhir yang dipakai. Kalau pull request ini ditutup, semuanya batal.',
  'bot.wayOut': ({ branch }) =>
    `Perbaiki masalah itu, atau tutup pull request dari ${branch} untuk membuang seluruh isinya.`,
  'bot.wouldFail': ({ rule, problem }) => `Pull request-nya tidak akan lolos pemeriksaan (${rule}): ${problem}`,
  'bot.earlierFails': ({ issue, problem }) => `Perintah di issue ${issue} tidak bisa dijalankan lagi: ${problem}`,
  'bot.addedCommitConflicts': ({ commit, branch }) =>
    `Ada konflik dengan commit ${commit}, yang ditambahkan orang lain ke ${branch}.`,
  'bot.isDefault': ({ branch }) => `${branch} adalah branch utama, dan Tinjau tidak pernah push ke sana.`,
  'bot.isDefault.fix': 'Ganti nama branch itu.',
  'bot.keptChanging': ({ branch }) => `${branch} terus berubah selagi Tinjau mengerjakannya.`,
  'bot.otherTree': 'File yang disimpan GitHub berbeda dari yang dikirim Tinjau, jadi tidak ada branch yang diubah.',

  'bot.commit.done': ({ name }) => `Tandai ${name} selesai`,
  'bot.commit.done.why': 'Keputusan ini sudah selesai dijalankan.',
  'bot.commit.cancel': ({ name }) => `Batalkan ${name}`,
  'bot.commit.keep': ({ name, month }) => `Lanjutkan ${name} sampai ${month}`,
  'bot.commit.promote': ({ name }) => `Jadikan ${name} aturan tetap`,
  'bot.commit.promote.why': ({ rule }) => `Ini berlaku seterusnya: ${rule}`,
  'bot.commit.retire': ({ name }) => `Akhiri log ${name}`,
  'bot.commit.retire.why': 'Keputusan di dalamnya tidak diperlukan lagi.',
  'bot.commit.note': ({ name }) => `Tambahkan catatan pada ${name}`,
  'bot.commit.watch': ({ name }) => `Pasang pantauan untuk ${name}`,
  'bot.commit.watch.why': ({ condition }) => `Agar Tinjau memberi tahu saat syarat ini terpenuhi: ${condition}`,
  'bot.commit.unwatch': ({ name }) => `Hentikan pantauan ${name}`,
  'bot.commit.unwatch.why': 'Syaratnya tidak perlu dicek lagi.',
  'bot.commit.read': ({ name }) => `Simpan bukti baca log ${name}`,
  'bot.commit.read.why': 'Keputusan di dalamnya sudah dibaca, dan masih penting.',
  'bot.commit.merge': ({ name }) => `Gabungkan ${name} ke branch ini`,
  'bot.commit.merge.why': 'Keduanya mengubah file yang sama, dan isinya tidak boleh hilang.',
  'bot.commit.fix': 'Perbaiki temuan pemeriksaan',
  'bot.commit.fix.why': 'Temuan ini aman diperbaiki secara otomatis.',
  'bot.commit.body': ({ why, login, date }) => `Alasan: ${why}\nDiminta oleh ${login} pada ${date}.`,

  'bot.fix.noPull': '`/tinjau perbaiki` hanya bisa dipakai di pull request yang masih terbuka.',
  'bot.fix.fork': 'Pull request ini berasal dari fork, dan Tinjau tidak bisa push ke sana.',
  'bot.fix.protected': ({ branch }) => `${branch} adalah branch yang dilindungi, dan Tinjau tidak pernah push ke sana.`,
  'bot.fix.workflows': ({ branch }) =>
    `Kalau ${branch} digabung, file workflow ikut berubah, dan GitHub tidak mengizinkan Tinjau mengubahnya.`,
  'bot.fix.overridden': ({ label }) =>
    `Temuan dibiarkan, karena label ${label} berarti perubahannya disengaja. Pasang lagi label itu setelah ada commit baru. Kalau ingin diperbaiki, lepas label itu lalu tulis komentar lagi.`,
  'bot.fix.conflict': ({ branch }) => `Konflik pull request ini dengan ${branch} perlu Anda bereskan sendiri:`,
  'bot.fix.conflictIn': ({ path, problems }) => (problems.length > 0 ? `${path}: ${problems.join(' ')}` : path),
  'bot.fix.byHand.merge':
    'Untuk membereskan konflik sendiri, jalankan ini di komputer Anda, pada branch pull request ini:',
  'bot.fix.byHand.settle': 'Kalau masih ada file yang konflik, edit dulu. Setelah itu jalankan:',
  'bot.fix.byHand.findings': 'Untuk memperbaiki temuan pemeriksaan, jalankan:',
  'bot.fix.nothing':
    'Tidak ada yang diubah: pull request ini tidak punya konflik atau temuan yang bisa diperbaiki Tinjau.',
  'bot.fix.merged': ({ branch }) => `${branch} digabung ke branch ini, dan tambahan dari keduanya tetap ada.`,
  'bot.fix.pushed': ({ commit }) => `Tinjau sudah push ke branch ini. Commit terbarunya ${commit}:`,
  'bot.fix.pushedBefore': ({ commit }) => `Perintah ini sudah dijalankan di commit ${commit}.`,
  'bot.fix.dryRun': 'Ini hanya uji coba. Yang akan di-push Tinjau:',
  'bot.fix.left': 'Perlu Anda tangani sendiri',
  'bot.fix.approve':
    'Pemeriksaan pada commit baru mungkin menunggu persetujuan dari orang yang punya izin tulis. Kalau branch ini ada di komputer Anda, jalankan `git pull` di sana.',
  'bot.fix.rebuilt': 'Pull request ini sudah disesuaikan dengan branch utama.',
};
