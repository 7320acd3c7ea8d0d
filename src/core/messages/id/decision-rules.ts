import type { decisionRules as english } from '../en/decision-rules.ts';

const putBack = (id: string | null) =>
  id ? `Kembalikan dengan \`tinjau restore ${id}\`.` : 'Kembalikan seperti semula.';
const give = (mayBeCopy: boolean) => (mayBeCopy ? 'Kalau ini salinan, sisakan satu saja. Kalau bukan, beri' : 'Beri');

export const decisionRules: typeof english = {
  'decision.edited.hint': ({ id }) =>
    `Hanya status yang boleh berubah. ${putBack(id)} Untuk mengoreksi keputusan, tambahkan entri baru yang menyebut entri ini.`,
  'decision.editedRecord.hint': ({ id }) =>
    `Hanya status yang boleh berubah. ${putBack(id)} Untuk mengoreksi keputusan, tambahkan ADR baru yang menggantikan ADR ini.`,
  'decision.deleted': ({ name }) => `${name} tidak ada lagi di log maupun arsip.`,
  'decision.deleted.hint': ({ id }) =>
    `${putBack(id)} Entri yang sudah berakhir dipindahkan ke arsip, tanpa mengubah isinya.`,
  'decision.deletedRecord': ({ name }) => `${name} tidak ada lagi di folder ADR mana pun.`,
  'decision.deletedRecord.hint': ({ id }) =>
    `${putBack(id)} Untuk mengakhiri ADR, ubah statusnya saja, dan biarkan nomornya. Foldernya harus tetap tercantum di konfigurasi atau di .adr-dir.`,
  'decision.outOfList.hint':
    'Teksnya masih ada, tapi tidak lagi terbaca sebagai keputusan. Daftar terbaca kalau tepat di bawah judul "Keputusan".',
  'decision.onceDecided.hint': 'ADR ini pernah diputuskan, jadi isinya tetap terkunci, apa pun statusnya sekarang.',
  'decision.movedOut': ({ name, path }) =>
    `${name} pindah ke ${path}. Di sana, perubahan isinya hanya menjadi peringatan.`,
  'decision.movedOut.hint':
    'Kembalikan ke tempatnya. Kalau isinya memang akan terus diperbarui, pemindahan ini perlu label tinjau-override.',
  'decision.outOfSight': ({ name, path }) =>
    `${name} pindah ke ${path}. Tinjau tidak mencari keputusan di sana, karena lokasi itu tidak ada di konfigurasi.`,
  'decision.outOfSight.hint': 'Kembalikan ke tempatnya, atau tambahkan tempat barunya ke `decisions.logs`.',
  'decision.living.hint':
    'Di konfigurasi, log ini ditandai `living`, jadi isinya boleh diubah. Pastikan perubahan ini memang disengaja.',
  'decision.relinked.hint': 'Hanya tujuan link yang berubah. Pastikan link itu menuju isi yang sama.',
  'decision.allowAmendments.hint': ({ path }) =>
    `Ini amendemen yang tidak menghapus apa pun. Agar boleh, pasang \`amendments: true\` untuk ${path} di \`decisions.logs\`.`,
  'decision.unmoved.hint':
    'Link atau lokasi file boleh diubah kalau file-nya memang pindah, tetapi di repositori ini file itu tidak terlihat pindah.',
  'decision.frozenByDefault.hint': ({ word }) =>
    `Isinya dikunci karena status "${word}" tidak dikenali sebagai usulan. Kalau artinya memang masih usulan, pasang \`decisions.statuses: { ${word.toLowerCase()}: proposed }\`.`,
  'decision.amend.hint':
    'Atau tambahkan bagian bertanggal tanpa menghapus apa pun, seperti `## Amendemen (2027-03-01)`.',
  'decision.pastRewrite.hint': ({ id }) =>
    `Entri selalu boleh dikembalikan ke isi awalnya${id ? `: \`tinjau restore ${id} --first\`` : ''}.`,

  'decision.mergeRestates': ({ name, status }) =>
    `Setelah digabung dengan branch tujuan, ${name} akan berstatus ${status}, padahal tidak satu pun branch memberinya status itu.`,
  'decision.mergeLoses': ({ name }) => `Setelah digabung dengan branch tujuan, ${name} akan hilang.`,
  'decision.mergeDoubles': ({ name }) => `Setelah digabung dengan branch tujuan, ${name} akan tercatat dua kali.`,
  'decision.merge.hint':
    'Gabungkan branch tujuan ke branch ini, lalu jalankan `tinjau resolve` untuk merapikan lognya.',

  'decision.early': ({ name, older, newestFirst }) =>
    `${name} adalah entri baru, tetapi letaknya di ${newestFirst ? 'bawah' : 'atas'} entri lama ${older}.`,
  'decision.early.hint': ({ newestFirst, grouped }) =>
    `Pindahkan ke bagian paling ${newestFirst ? 'atas' : 'bawah'} ${grouped ? 'kelompoknya' : 'log'}.`,
  'decision.moved': ({ name }) => `${name} bertukar tempat dengan entri lama yang lain.`,
  'decision.moved.hint': 'Kembalikan ke tempatnya semula.',
  'decision.pastOrder.hint':
    'Tidak ada yang perlu diperbaiki. Kalau entri baru memang ditulis di ujung yang lain, atur `order` log ini di konfigurasi.',

  'decision.doubled': ({ name, place, onBase }) =>
    `${name} sudah dipakai sebagai id entri di ${place}${onBase ? ' pada branch tujuan' : ''}.`,
  'decision.doubled.hint': ({ id, mayBeCopy }) => `${give(mayBeCopy)} entri ini id yang belum dipakai: ${id}.`,
  'decision.doubledRecord.hint': ({ number, mayBeCopy }) =>
    `${give(mayBeCopy)} ADR ini nomor berikutnya yang belum dipakai, ${number}, di nama file dan judulnya.`,
  'decision.pastDoubled.hint': 'Kalau keduanya masih memakai id itu, salah satunya boleh diberi id baru.',

  'decision.noExpectation': ({ name }) => `${name} belum punya ekspektasi.`,
  'decision.noExpectation.hint': ({ field }) => `Tambahkan \`${field}:\` berisi hasil yang diharapkan, dan kapan.`,
  'decision.noReview': ({ name }) => `${name} belum punya bulan tinjauan, jadi Tinjau tidak akan mengingatkannya.`,
  'decision.noReview.hint': ({ field }) => `Tambahkan \`${field}:\` berisi bulan, seperti 2027-03.`,
  'decision.unreadableReview': ({ name, stated }) =>
    `Bulan tinjauan ${name} tidak terbaca ("${stated}"), jadi Tinjau tidak akan mengingatkannya.`,
  'decision.recordReview.hint': 'Tambahkan baris seperti `tinjau: 2027-03` di dekat statusnya.',
  'decision.reviewTooEarly': ({ name, review }) =>
    `Bulan tinjauan ${name}, ${review}, lebih awal daripada tanggal keputusannya.`,
  'decision.reviewTooEarly.hint': 'Pilih bulan yang akan datang.',
  'decision.futureDate': ({ name, date }) => `Tanggal ${name}, ${date}, masih di masa depan.`,
  'decision.futureDate.hint': 'Pakai tanggal saat keputusan itu diambil.',

  'decision.ownSuccessor': ({ name }) => `${name} diganti oleh dirinya sendiri.`,
  'decision.noSuccessor': ({ name, successor }) =>
    `${name} diganti oleh ${successor}, yang tidak ada di log maupun arsip.`,
  'decision.successorCircle': ({ name, successor }) =>
    `${name} diganti oleh ${successor}, tetapi kalau ditelusuri, penggantinya kembali ke ${name}.`,
  'decision.successor.hint': ({ cancelled }) =>
    `Tulis id entri baru yang menggantikannya, atau ubah statusnya menjadi \`${cancelled}\`.`,
  'decision.recordSuccessor.hint':
    'Tautkan ke ADR baru yang menggantikannya, atau ubah statusnya menjadi `dibatalkan`.',

  'decision.hidden': ({ name }) => `${name} masih aktif, tetapi ada di arsip, jadi tidak ada yang membacanya.`,
  'decision.hidden.hint': 'Kembalikan ke log, akhiri dengan mengubah statusnya, atau sebut id-nya di buku aturan.',
  'decision.notArchived': ({ name, status }) => `${name} sudah ${status}, tetapi masih ada di log.`,
  'decision.notArchived.hint': 'Pindahkan ke arsip dengan `tinjau archive`.',
  'decision.readTwice': ({ name }) =>
    `${name} sudah menjadi aturan tetap di buku aturan, tetapi masih aktif di log, jadi terbaca dua kali.`,
  'decision.readTwice.hint':
    'Pindahkan ke arsip. Aturan tetap itu menyebut id-nya, jadi alasannya tetap bisa ditemukan.',
  'decision.undecidedAgain': ({ name, status }) =>
    `${name} sebelumnya ${status}, dan sekarang kembali menjadi usulan. Isinya tetap terkunci.`,
  'decision.undecidedAgain.hint':
    'Biarkan statusnya diterima, atau ubah menjadi ditolak, dibatalkan, ditarik, atau diganti.',
  'decision.unknownStatus': ({ name, word }) =>
    `${name} berstatus "${word}". Status itu tidak dikenali sebagai usulan, jadi isinya dikunci setelah digabung.`,
  'decision.unknownStatus.hint': ({ word }) =>
    `Kalau masih draf, tulis "usulan". Atau jelaskan arti katanya: \`decisions.statuses: { ${word.toLowerCase()}: accepted }\`, atau proposed, rejected, atau superseded.`,
  'decision.activeAgain': ({ name, status }) => `${name} sebelumnya ${status}, dan sekarang aktif lagi.`,
  'decision.activeAgain.hint': 'Tambahkan entri baru yang menyebutnya dan menjelaskan apa yang berubah.',

  'decision.longLog': ({ path, active, most }) =>
    `${path} berisi ${active} keputusan aktif, padahal log dengan lebih dari ${most} keputusan jarang dibaca sampai habis.`,
  'decision.longLog.hint': 'Akhiri sebagian, jadikan aturan tetap, atau pecah log ini per topik.',
  'decision.instructions': ({ path }) => `${path} berisi petunjuk untuk agen, dan berubah tanpa ada keputusannya.`,
  'decision.instructions.hint': 'Tulis keputusannya dengan `tinjau tambah`, atau sebut id keputusan di pesan commit.',
};
