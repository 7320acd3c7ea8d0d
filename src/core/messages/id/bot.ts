import type { bot as english } from '../en/bot.ts';

export const bot: typeof english = {
  'bot.usage': `| Komentar | Fungsinya |
| --- | --- |
| \`/tinjau catat APA YANG ANDA LIHAT\` | Menambah catatan pada entri. Dengan baris \`tinjau: +3b\` di bawahnya, entri dianggap masih tepat sampai bulan itu |
| \`/tinjau selesai ALASAN\` | Menandai entri selesai, lalu mengarsipkannya. Alasan boleh dikosongkan |
| \`/tinjau batal ALASAN\` | Membatalkan entri, lalu mengarsipkannya |
| \`/tinjau lanjut BULAN APA YANG ANDA LIHAT\` | Melanjutkannya sebagai entri baru, untuk ditinjau pada bulan seperti \`2027-03\` atau \`+3b\` |
| \`/tinjau promote ATURAN\` | Menjadikannya aturan tetap di buku aturan |
| \`/tinjau pantau SYARAT\` | Meminta Tinjau memeriksa syarat itu. \`off\` menghentikannya, dan kalau syaratnya dikosongkan, Tinjau menampilkan hasil hari ini. \`--expect\` untuk ekspektasi, dan \`--dry-run\` untuk uji coba |
| \`/tinjau baca\` | Mencatat bahwa Anda sudah membaca sebuah log |
| \`/tinjau retire\` | Membatalkan dan mengarsipkan seluruh log |
| \`/tinjau perbaiki\` | Memperbaiki temuan di pull request, juga konfliknya di log |
| \`/tinjau help\` | Menampilkan daftar ini |

Di luar issue milik entri itu, sebut id-nya lebih dulu: \`/tinjau selesai iklan-001\`, atau untuk log \`/tinjau baca iklan\`.
Di bawah \`catat\`, \`selesai\`, atau \`batal\`, baris \`hasil: tercapai\`, \`meleset\`, atau \`sebagian\` mencatat hasilnya.
Di bawah \`lanjut\`, baris yang diawali \`ekspektasi:\` atau \`batal kalau:\` mengganti kolom itu.`,
  'bot.noCommand': 'Tidak ada yang perlu dikerjakan: ini bukan perintah baru dari seseorang.',
  'bot.hasReply': 'Tidak ada yang perlu dikerjakan: komentar ini sudah dibalas.',
  'bot.notAllowed': ({ login }) =>
    `Tidak ada yang diubah: perintah memerlukan izin tulis di repositori ini, dan ${login} tidak memilikinya.`,
  'bot.nothingChanged': 'Tidak ada yang diubah.',
  'bot.failed': 'Tinjau tidak bisa menyelesaikan tugasnya.',
  'bot.failed.fix': 'Setelah itu, jalankan ulang job-nya, atau ulangi perintahnya.',
  'bot.secret.fix':
    'Kalau rahasia itu ada di komentar Anda, hapus komentarnya, lalu ganti rahasia itu dengan yang baru.',
  'bot.fieldLine.fix': ({ field }) => `Ulangi perintahnya, dengan baris yang diawali \`${field}:\` di bawahnya.`,
  'bot.watch.fix':
    'Contoh pantauan: /tinjau pantau "Klik" untuk "Merek" dalam `data/*.csv` di bawah 100 selama 2 bulan',

  'bot.unknownCommand': ({ word }) => `Perintah ${word} tidak dikenal.`,
  'bot.needsReason': ({ command }) => `\`/tinjau ${command}\` memerlukan alasan.`,
  'bot.needsRule': ({ command }) => `\`/tinjau ${command}\` memerlukan bunyi aturannya.`,
  'bot.needsSeen': ({ command }) => `\`/tinjau ${command}\` memerlukan keterangan tentang apa yang Anda lihat.`,
  'bot.needsMonthAndSeen': ({ command }) =>
    `\`/tinjau ${command}\` memerlukan bulan, dan keterangan tentang apa yang Anda lihat.`,
  'bot.nearId': ({ word }) => `${word} mirip id, tetapi tidak dikenali. Mungkin salah ketik.`,
  'bot.nearId.fix': 'Tulis id-nya dengan lengkap di awal, misalnya iklan-001.',
  'bot.twoIds': ({ command }) => `\`/tinjau ${command}\` hanya menerima satu id.`,
  'bot.twoIds.fix': 'Tulis satu perintah per baris untuk tiap entri, atau awali alasannya dengan kata lain.',
  'bot.wrongField': ({ command, field }) => `Baris \`${field}:\` tidak bisa dipakai dengan \`/tinjau ${command}\`.`,
  'bot.emptyField': ({ field }) => `Baris \`${field}:\` belum diisi.`,
  'bot.flag': ({ flag }) => `\`${flag}\` hanya untuk terminal.`,
  'bot.flag.fix': 'Di komentar, tulis teksnya setelah perintah, lalu `tinjau:` atau `hasil:` di baris tersendiri.',
  'bot.notAlone': ({ command }) => `\`/tinjau ${command}\` ini harus ditulis di komentar tersendiri.`,
  'bot.noEntryHere': 'Issue ini tidak membahas satu entri tertentu.',
  'bot.noEntryHere.fix': ({ command }) => `Sebut id-nya lebih dulu, misalnya \`/tinjau ${command} iklan-001\`.`,
  'bot.noEntry': ({ id }) => `Tidak ada entri ${id} di branch utama.`,
  'bot.noEntry.fix':
    'Periksa id-nya, atau gabungkan dulu pull request yang menambahkannya. Kalau kata itu bukan id, tulis id-nya di depan kata itu.',
  'bot.noLogHere': 'Issue ini tidak membahas satu log utuh.',
  'bot.noLogHere.fix': ({ command }) => `Sebut nama lognya, misalnya \`/tinjau ${command} iklan\`.`,
  'bot.emptyLog': ({ path }) => `Tidak ada lagi entri aktif di ${path}.`,
  'bot.notWatched.fix': 'Untuk memasangnya, tulis syaratnya setelah perintah.',

  'bot.replaced': 'Tidak ada yang diubah: perintah ini sudah digantikan oleh perintah yang lebih baru.',
  'bot.warning': ({ text }) => `Peringatan: ${text}`,
  'bot.cutOff':
    'Sisa komentar Anda tidak dicatat. Catatan berakhir pada kutipan, kode, atau di bawah baris `tinjau:` atau `hasil:`, sedangkan perintah lain berakhir pada baris kosong.',
  'bot.fieldInText': ({ field }) =>
    `\`${field}:\` dianggap bagian dari teks. Agar berlaku, ulangi perintahnya dan tulis bagian itu di baris tersendiri.`,
  'bot.already': ({ pull }) => `Ini sudah ada di branch utama${pull ? ` atau di #${pull}` : ''}:`,
  'bot.dryRun': 'Ini hanya uji coba. Isi pull request-nya akan seperti ini:',
  'bot.inPull': ({ pull }) => `Ini berlaku setelah #${pull} digabung:`,
  'bot.onBranch': ({ url }) =>
    `Ini sudah ada di sebuah branch, dan berlaku setelah Anda [membuka pull request-nya](${url}) lalu menggabungkannya:`,
  'bot.onBranch.fix':
    'Agar Tinjau bisa membukanya sendiri, aktifkan "Allow GitHub Actions to create and approve pull requests" di Settings, Actions, General.',
  'bot.wasRead': ({ path, count }) => `Bukti baca dibuat untuk ${count} entri aktif di ${path}.`,
  'bot.endsPending': ({ id }) => `Perintah sebelumnya, yang belum digabung, mengakhiri atau mengganti ${id}.`,
  'bot.endsPending.fix': ({ branch }) =>
    `Gabungkan dulu pull request dari ${branch}, atau tutup untuk membuang perintah itu.`,

  'bot.pull.title': 'Catat jawaban atas tinjauan keputusan',
  'bot.pull.why': 'Keputusan ini sudah dijawab lewat komentar, sehingga jawabannya perlu masuk ke log.',
  'bot.pull.about':
    'Tinjau menyusun ulang branch ini pada setiap perintah dan setiap tinjauan. Semua catatan tetap disimpan. Perintah yang mengakhiri atau melanjutkan entri menggantikan perintah sejenis sebelumnya, dan menutup pull request ini membatalkan semuanya.',
  'bot.wayOut': ({ branch }) =>
    `Perbaiki masalah itu, atau tutup pull request dari ${branch} untuk membuang seluruh isinya.`,
  'bot.wouldFail': ({ rule, problem }) => `Pull request-nya tidak akan lolos pemeriksaan (${rule}): ${problem}`,
  'bot.earlierFails': ({ issue, problem }) => `Perintah di issue ${issue} tidak bisa dijalankan lagi: ${problem}`,
  'bot.addedCommitConflicts': ({ commit, branch }) =>
    `Commit ${commit}, yang ditambahkan seseorang ke ${branch}, berkonflik.`,
  'bot.isDefault': ({ branch }) => `${branch} adalah branch utama, dan Tinjau tidak pernah melakukan push ke sana.`,
  'bot.isDefault.fix': 'Ganti nama branch itu.',
  'bot.keptChanging': ({ branch }) => `${branch} terus berubah selagi Tinjau mengerjakannya.`,
  'bot.otherTree': 'Berkas yang disimpan GitHub berbeda dari yang dikirim Tinjau, jadi tidak ada branch yang diubah.',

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
  'bot.commit.unwatch.why': 'Syaratnya tidak perlu diperiksa lagi.',
  'bot.commit.read': ({ name }) => `Simpan bukti baca log ${name}`,
  'bot.commit.read.why': 'Keputusan di dalamnya sudah dibaca, dan masih penting.',
  'bot.commit.merge': ({ name }) => `Gabungkan ${name} ke branch ini`,
  'bot.commit.merge.why': 'Keduanya mengubah berkas yang sama, dan isinya tidak boleh hilang.',
  'bot.commit.fix': 'Perbaiki temuan pemeriksaan',
  'bot.commit.fix.why': 'Temuan ini aman diperbaiki secara otomatis.',
  'bot.commit.body': ({ why, login, date }) => `Alasan: ${why}\nDiminta oleh ${login} pada ${date}.`,

  'bot.fix.noPull': '`/tinjau perbaiki` hanya bisa dipakai di pull request yang masih terbuka.',
  'bot.fix.fork': 'Pull request ini berasal dari fork, dan Tinjau tidak bisa melakukan push ke sana.',
  'bot.fix.protected': ({ branch }) =>
    `${branch} adalah branch yang dilindungi, dan Tinjau tidak pernah melakukan push ke sana.`,
  'bot.fix.workflows': ({ branch }) =>
    `Penggabungan ${branch} mengubah berkas workflow, dan GitHub tidak mengizinkan Tinjau melakukannya.`,
  'bot.fix.overridden': ({ label }) =>
    `Temuan dibiarkan, karena label ${label} menandakan bahwa perubahannya disengaja. Pasang lagi label itu setelah ada commit baru. Kalau ingin diperbaiki, lepas label itu lalu tulis komentar lagi.`,
  'bot.fix.conflict': ({ branch }) => `Konflik pull request ini dengan ${branch} harus diselesaikan secara manual:`,
  'bot.fix.conflictIn': ({ path, problems }) => (problems.length > 0 ? `${path}: ${problems.join(' ')}` : path),
  'bot.fix.byHand.merge':
    'Untuk membereskan konflik sendiri, jalankan ini di komputer Anda, pada branch pull request ini:',
  'bot.fix.byHand.settle': 'Sunting berkas yang masih berkonflik, kalau ada. Setelah itu jalankan:',
  'bot.fix.byHand.findings': 'Untuk memperbaiki temuan pemeriksaan, jalankan:',
  'bot.fix.nothing':
    'Tidak ada yang diubah: pull request ini tidak berkonflik, dan tidak ada yang perlu diperbaiki oleh Tinjau.',
  'bot.fix.merged': ({ branch }) => `${branch} digabung ke branch ini, dan tambahan dari keduanya tetap ada.`,
  'bot.fix.pushed': ({ commit }) => `Tinjau sudah melakukan push ke branch ini, yang kini ada di commit ${commit}:`,
  'bot.fix.pushedBefore': ({ commit }) => `Perintah ini sudah dijalankan di commit ${commit}.`,
  'bot.fix.dryRun': 'Ini hanya uji coba. Yang akan di-push Tinjau:',
  'bot.fix.left': 'Perlu Anda tangani sendiri',
  'bot.fix.approve':
    'Pemeriksaan pada commit baru mungkin menunggu persetujuan dari orang yang punya izin tulis. Kalau branch ini ada di komputer Anda, jalankan `git pull` di sana.',
  'bot.fix.rebuilt': 'Pull request ini sudah disesuaikan dengan branch utama.',
};
