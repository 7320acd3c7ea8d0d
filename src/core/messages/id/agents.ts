import type { agents as english } from '../en/agents.ts';

export const agents: typeof english = {
  'agents.instructions': ({ launcher, budget, changelog, commitStyle }) => `## Keputusan, log kerja, dan memori

Pakai perintah \`tinjau\`${launcher ? ` (di sini \`sh ${launcher}\`)` : ''} atau alat MCP-nya, lalu commit hasilnya bersama pekerjaan Anda. \`tinjau init --agents\` menulis ulang bagian ini, jadi taruh tulisan Anda sendiri di luarnya. Langkah-langkah tinjauan rutin ada di skill \`tinjau\`.

1. **Baca dulu.** \`tinjau baca --budget ${budget}\` menampilkan keputusan aktif, yang perlu ditinjau, yang sudah dikerjakan, tugas yang berjalan, dan kesalahan yang pernah terjadi. Tambahkan \`--log NAMA\` untuk membaca satu log atau klien saja.
2. **Cek sebelum mengusulkan.** \`tinjau tried "usulan"\` mencari keputusan dan tugas lama yang mirip, beserta hasilnya.
3. **Tulis sambil bekerja.**
   - \`tinjau task start TUGAS "tujuan"\`, lalu \`progress\`, \`error\`, dan \`close\` dengan ringkasan. \`tinjau task run TUGAS -- PERINTAH\` mencatat kegagalan sebelum Anda mencoba lagi.
   - \`tinjau memory set NAMA --category mistake --tags a,b "fakta"\`. Data rahasia hanya boleh masuk kategori \`credentials\`.
4. **Catat perkembangan** keputusan: \`tinjau catat ID "angkanya" --review +3b\` kalau masih berlaku. Akhiri dengan \`tinjau selesai ID\` atau \`tinjau batal ID\`, beserta \`--because "alasan"\`.
5. **Tulis keputusan baru** dengan \`tinjau tambah\`. Jangan pernah mengubah yang lama: koreksi dengan \`tinjau tambah --supersedes ID\`.
6. **Sebelum selesai.** ${changelog ? 'Tambahkan poin changelog untuk perubahan yang terlihat oleh pengguna. ' : ''}${commitStyle ? 'Saat commit, tulis judulnya sebagai kalimat perintah, jelaskan alasannya di bawahnya, dan sebut `(TUGAS)` atau `(ID)`.' : 'Commit pekerjaan Anda.'} Lalu jalankan \`tinjau check\`.`,
  'agents.oddSettings': ({ path }) => `Tinjau tidak mengenali susunan ${path}.`,
  'agents.editedInstructions': ({ path }) =>
    `Petunjuk Tinjau di ${path} tidak ditutup dengan <!-- /tinjau -->, jadi tidak diperbarui. Hapus dulu petunjuk itu.`,
  'agents.addByHand': ({ problem, addition }) => `${problem} Tambahkan ini ke file itu:\n${addition}`,
  'agents.wroteBeside': ({ path }) => `${path}, isi lamanya tetap ada`,
  'agents.ownSkill': ({ path }) =>
    `${path}, karena sudah Anda ubah. Kalau ingin skill terbaru dari Tinjau, hapus file itu lalu jalankan ini lagi.`,
  'agents.notRemembered':
    'Konfigurasi git tidak bisa ditulis, jadi hook mungkin tidak menemukan Tinjau. Jalankan `tinjau init --agents` lagi di luar sandbox.',
  'agents.importInClaude': 'Untuk Claude Code, tulis baris @AGENTS.md di CLAUDE.md.',

  'hooks.notInstalled': 'Tinjau belum terpasang, jadi perubahan ini tidak diperiksa.',
  'hooks.exists': ({ path, line }) => `${path} sudah ada. Tambahkan baris ini: ${line}`,
  'hooks.shared': ({ path, line }) => `${path} juga dipakai repositori lain. Tambahkan baris ini: ${line}`,
  'hooks.wroteBelow': ({ path }) => `${path}, di bawah isinya yang lama`,
  'hooks.addToLefthook': ({ path, lines }) => `Tambahkan ini ke ${path}, lalu jalankan \`lefthook install\`:\n${lines}`,
  'hooks.installLefthook': ({ local, main }) =>
    `Jalankan \`lefthook install\`. Agar rekan Anda ikut memakai hook ini, pindahkan isi ${local} ke ${main}.`,

  'hook.help': 'tanggapi event hook dari agen, yang dikirim sebagai JSON lewat stdin',
  'hook.failed': ({ problem }) => `tinjau hook: ${problem}`,

  'tried.help': 'cek apakah usulan sudah pernah dicoba: maksimal tiga keputusan dan tiga tugas lama per usulan',
  'tried.help.text': 'tiap usulan dalam tanda kutip; "-" membaca satu usulan per baris dari stdin',
  'tried.empty': 'Ada usulan yang kosong.',
  'tried.empty.fix': 'Tulis dalam satu kalimat, dengan tanda kutip: tinjau tried "Jeda iklan di akhir pekan"',
  'tried.tooLong': 'Ada usulan yang lebih dari 10.000 karakter.',
  'tried.tooLong.fix': 'Tulis usulannya dalam satu atau dua kalimat.',
  'tried.nothing':
    'Tidak ada keputusan atau tugas lama yang mirip. Kalau dulu ditulis dengan kata yang lain sama sekali, Tinjau tidak bisa menemukannya.',
  'tried.likely': 'Baca ini dulu:',
  'tried.related': 'Mungkin terkait:',
  'tried.entry': ({ name, title, status }) => `${name} ${title} (${status})`,
  'tried.why': ({ text }) => `alasan: ${text}`,
  'tried.rule': ({ text }) => `aturan tetap: ${text}`,
  'tried.outcome': ({ outcome }) => `hasil: ${outcome}`,
  'tried.reason': ({ text }) => `berakhir karena: ${text}`,
  'tried.lastNote': ({ text }) => `catatan terakhir: ${text}`,
  'tried.successor': ({ name, title, why }) => `diganti oleh ${name} ${title}${why && `: ${why}`}`,
  'tried.lessons': 'Kesalahan dan percobaan yang gagal:',
  'tried.mistake': ({ key, text }) => `memori ${key}: ${text}`,
  'tried.failure': ({ task, text }) => `tugas ${task}: ${text}`,
  'tried.more': '`tinjau kenapa ID` menampilkan riwayat lengkap keputusan.',

  'guard.editRefused':
    'Tinjau menolak perubahan ini, karena yang sudah tercatat tidak boleh ditulis ulang. Tidak ada yang diubah.',
  'guard.more': ({ count }) => `Masih ada ${count} lagi.`,
  'guard.instead.decision': ({ id }) =>
    `Catat perkembangannya dengan \`tinjau catat ${id} TEKS\`, akhiri keputusannya dengan \`tinjau selesai ${id}\` atau \`tinjau batal ${id}\`, atau tulis keputusan baru yang menggantikannya. Di log yang memakai kolom, caranya \`tinjau tambah --supersedes ${id}\`.`,
  'guard.instead.entry':
    'Biarkan entri lama apa adanya, dan tulis entri baru tentang apa yang berubah. Pada entri lama, hanya statusnya yang boleh diubah.',
  'guard.instead.order':
    'Biarkan entri lama di tempatnya, dan taruh entri baru setelah yang terbaru. `tinjau tambah` melakukannya otomatis.',
  'guard.instead.changelog': 'Biarkan versi yang sudah dirilis apa adanya, dan tambahkan poin untuk rilis berikutnya.',
  'guard.instead.worklog': 'Tambahkan entri yang mengoreksinya: `tinjau task progress TUGAS TEKS`.',
  'guard.instead.note': 'Tambahkan catatan yang mengoreksinya: `tinjau catat ID TEKS`.',
  'guard.toMove':
    'Untuk memindahkan entri, tulis dulu di tempat barunya tanpa perubahan. Setelah itu entri boleh dihapus dari tempat lamanya.',
  'guard.meant':
    'Kalau pengguna memang mau perubahan ini, sampaikan bahwa ia bisa mengubahnya sendiri, atau menjalankan Anda dengan TINJAU_GUARD=off. Pull request-nya nanti perlu label tinjau-override.',
  'guard.sentBack':
    'Sebelum selesai, perbaiki ini dulu. Pekerjaan yang belum di-commit tidak akan lolos pemeriksaan Tinjau:',
  'guard.notYours':
    'Kalau perubahan itu dibuat atau diminta pengguna, biarkan saja, dan sampaikan apa yang akan ditemukan saat pemeriksaan.',
  'guard.commitAnyway': 'Kalau perubahan ini disengaja, commit dengan `git commit --no-verify`.',
  'guard.help.staged': 'hanya periksa isi commit berikutnya: adakah entri lama yang diubah, atau data rahasia',
};
