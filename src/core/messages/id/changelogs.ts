import type { changelogs as english } from '../en/changelogs.ts';

export const changelogs: typeof english = {
  'changelog.missing': ({ path, file, more }) =>
    `${file}${more > 0 ? ` dan ${more} berkas lain` : ''} berubah, tetapi tidak ada butir baru di ${path}.`,
  'changelog.missing.hint':
    'Tambahkan satu butir di bawah Unreleased (Belum Dirilis). Kalau pengguna tidak melihat perubahan apa pun, akhiri pesan commit dengan baris `Changelog: none`, atau pasang label `skip-changelog`.',
  'changelog.gained': ({ version, count, item }) =>
    `Ada ${count} butir baru di versi ${version}, padahal versi itu sudah dirilis: "${item}".`,
  'changelog.gained.hint': 'Pindahkan butir yang baru ke bawah Unreleased (Belum Dirilis).',
  'changelog.gone': ({ version, path }) => `Rilis ${version} hilang dari ${path}.`,
  'changelog.gone.hint': 'Kembalikan rilis itu. Untuk menarik sebuah rilis, tambahkan [YANKED] pada judulnya.',
  'changelog.lost': ({ version, count, item }) => `Rilis ${version} kehilangan ${count} butir: "${item}".`,
  'changelog.lost.hint':
    'Kembalikan butir itu, atau pindahkan ke Unreleased (Belum Dirilis) kalau memang belum pernah dirilis.',
  'changelog.moved': ({ version, other, text }) =>
    `Ada butir yang pindah dari rilis ${version} ke rilis ${other}: "${text}".`,
  'changelog.replaced': ({ version, text }) => `Di rilis ${version}, butir "${text}" diganti dengan hal lain.`,
  'changelog.reversed': ({ version, text }) => `Isi rilis ${version} sekarang mungkin kebalikan dari "${text}".`,
  'changelog.regrouped': ({ version, from, text }) => `Di rilis ${version}, "${text}" tidak lagi ada di bawah ${from}.`,
  'changelog.noticeGone': ({ version, text }) => `Pemberitahuan di rilis ${version} hilang: "${text}".`,
  'changelog.meaning.hint': 'Orang sudah mengandalkan isi rilis itu. Kembalikan, kecuali isinya memang salah.',
  'changelog.unyanked': ({ version }) => `Tanda bahwa rilis ${version} sudah ditarik hilang.`,
  'changelog.unyanked.hint': 'Kembalikan tandanya, lalu rilis perbaikannya sebagai versi baru.',
  'changelog.merge.hint':
    'Ada rilis baru sejak branch ini dibuat. Gabungkan branch tujuan ke branch ini, lalu pindahkan butir Anda ke bawah Unreleased (Belum Dirilis).',
  'changelog.doubled': ({ version, line }) => `${version} tertulis dua kali; yang satu lagi ada di baris ${line}.`,
  'changelog.doubled.hint': 'Satukan semua butirnya di bawah satu judul, atau betulkan nomor versinya.',
  'changelog.undated': ({ version }) => `Rilis ${version} tidak punya tanggal yang sah.`,
  'changelog.undated.hint': ({ version }) => `Tulis judulnya seperti \`[${version}] - 2026-09-01\`.`,
  'changelog.unknownGroup': ({ group }) => `Butir baru ini ada di kelompok yang tidak dikenal, "${group}".`,
  'changelog.noGroup': 'Butir baru ini tidak masuk kelompok mana pun.',
  'changelog.group.hint': ({ groups }) =>
    `Letakkan di bawah salah satu judul ini: ${groups.join(', ')}. Nama Indonesianya, seperti Ditambahkan atau Diperbaiki, juga bisa.`,
};
