import type { changelogs as english } from '../en/changelogs.ts';

export const changelogs: typeof english = {
  'changelog.missing': ({ path, file, more }) =>
    `${file}${more > 0 ? ` dan ${more} file lain` : ''} berubah, tetapi tidak ada poin baru di ${path}.`,
  'changelog.missing.hint':
    'Tambahkan satu poin di bawah Unreleased (Belum Dirilis). Kalau pengguna tidak melihat perubahan apa pun, akhiri pesan commit dengan baris `Changelog: none`, atau pasang label `skip-changelog`.',
  'changelog.gained': ({ version, count, item }) =>
    `Ada ${count} poin baru di versi ${version}, padahal versi itu sudah dirilis: "${item}".`,
  'changelog.gained.hint': 'Pindahkan poin yang baru ke bawah Unreleased (Belum Dirilis).',
  'changelog.gone': ({ version, path }) => `Rilis ${version} hilang dari ${path}.`,
  'changelog.gone.hint': 'Kembalikan rilis itu. Kalau rilisnya mau ditarik, tambahkan [YANKED] pada judulnya.',
  'changelog.lost': ({ version, count, item }) => `Ada ${count} poin yang hilang dari rilis ${version}: "${item}".`,
  'changelog.lost.hint':
    'Kembalikan poin itu, atau pindahkan ke Unreleased (Belum Dirilis) kalau memang belum pernah dirilis.',
  'changelog.moved': ({ version, other, text }) =>
    `Ada poin yang pindah dari rilis ${version} ke rilis ${other}: "${text}".`,
  'changelog.replaced': ({ version, text }) => `Di rilis ${version}, poin "${text}" diganti dengan hal lain.`,
  'changelog.reversed': ({ version, text }) => `Di rilis ${version}, arti "${text}" mungkin jadi terbalik.`,
  'changelog.regrouped': ({ version, from, text }) => `Di rilis ${version}, "${text}" tidak lagi ada di bawah ${from}.`,
  'changelog.noticeGone': ({ version, text }) => `Pemberitahuan di rilis ${version} hilang: "${text}".`,
  'changelog.meaning.hint': 'Isi rilis itu sudah jadi pegangan orang. Kembalikan, kecuali isinya memang salah.',
  'changelog.unyanked': ({ version }) => `Rilis ${version} sudah ditarik, tetapi tandanya sekarang hilang.`,
  'changelog.unyanked.hint': 'Kembalikan tandanya, lalu rilis perbaikannya sebagai versi baru.',
  'changelog.merge.hint':
    'Ada rilis baru sejak branch ini dibuat. Gabungkan branch tujuan ke branch ini, lalu pindahkan poin Anda ke bawah Unreleased (Belum Dirilis).',
  'changelog.doubled': ({ version, line }) => `${version} tertulis dua kali; yang satu lagi ada di baris ${line}.`,
  'changelog.doubled.hint': 'Satukan semua poinnya di bawah satu judul, atau betulkan nomor versinya.',
  'changelog.undated': ({ version }) => `Tanggal rilis ${version} belum ada atau tidak valid.`,
  'changelog.undated.hint': ({ version }) => `Tulis judulnya seperti \`[${version}] - 2026-09-01\`.`,
  'changelog.unknownGroup': ({ group }) => `Poin baru ini ada di kelompok yang tidak dikenal, "${group}".`,
  'changelog.noGroup': 'Poin baru ini tidak masuk kelompok mana pun.',
  'changelog.group.hint': ({ groups }) =>
    `Taruh di bawah salah satu judul ini: ${groups.join(', ')}. Nama Indonesianya, seperti Ditambahkan atau Diperbaiki, juga bisa.`,
};
