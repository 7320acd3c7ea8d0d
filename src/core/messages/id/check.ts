import type { check as english } from '../en/check.ts';

export const check: typeof english = {
  'check.edited': ({ name }) => `${name} diubah.`,
  'check.afterMerge': ({ what }) => `Setelah digabung dengan branch tujuan: ${what}`,
  'check.watchesUnknown': 'Pantauan tidak bisa dibandingkan.',
  'check.pullRequestText': 'Yang diperiksa adalah judul dan isi pull request, bukan commit-nya.',
  'check.commitsSkipped':
    'Commit tidak diperiksa: dengan `commits.check: squash`, yang diperiksa adalah judul dan isi pull request.',
  'check.overridden': ({ label }) => `Karena ada label ${label}, semua kesalahan hanya dihitung sebagai peringatan.`,
  'check.ownCommits.last': ({ branch }) =>
    `Branch ${branch} belum pernah di-push, jadi Tinjau memeriksa commit terakhir dan perubahan yang belum di-commit. Untuk commit yang lebih lama, jalankan \`tinjau audit\`.`,
  'check.ownCommits.unpushed': ({ branch }) =>
    `Anda sedang di branch ${branch}, jadi Tinjau memeriksa commit yang belum di-push dan perubahan yang belum di-commit.`,
  'check.noBase': 'Tinjau tidak tahu mana branch utamanya.',
  'check.noBase.fix': 'Sebutkan branch pembandingnya: --base BRANCH. Atau pakai --all.',
  'check.unrelated': 'Kedua branch ini tidak punya satu pun commit yang sama.',
  'check.unrelated.fix': 'Sebutkan branch asalnya: --base BRANCH.',

  'check.level.error': 'kesalahan',
  'check.level.warning': 'peringatan',
  'check.label.fix': 'perbaikan:',
  'check.label.diff': 'beda:',
  'check.times': ({ count }) => `${count} kali`,
  'check.more': ({ count }) => `dan ${count} lagi; selengkapnya ada di --format json`,
  'check.place': ({ file, commit }) => [file, commit && `commit ${commit}`].filter(Boolean).join(' pada '),
  'check.levels': ({ errors, warnings }) =>
    errors + warnings === 0 ? 'Tidak ada kesalahan' : `${errors} kesalahan, ${warnings} peringatan`,
  'check.checked': ({ entries, logs, releases, changelogs, commits }) =>
    `Diperiksa: ${entries} entri dalam ${logs} log, ${releases} rilis dalam ${changelogs} changelog, dan ${commits} commit.`,
  'check.checkedMessages': ({ count }) => `Diperiksa: ${count} pesan commit.`,

  'audit.reading': 'Membaca riwayat',
  'audit.progress': ({ done, total }) => `Menelusuri commit ${done} dari ${total}`,
  'audit.more': ({ count }) => `dan ${count} lagi yang serupa; selengkapnya ada di --format json`,
  'audit.verdict': ({ levels, commits }) => `${levels}${commits > 0 ? ` dalam ${commits} commit` : ''}.`,
  'audit.replayed': ({ commits, entries, logs }) =>
    `${commits} commit ditelusuri. Sekarang ada ${entries} entri dalam ${logs} log.`,
  'audit.pastPasses': 'Temuan lama tidak menggagalkan pull request: `tinjau check` hanya menilai perubahan baru.',
  'audit.leftOut': 'Perubahan terakhirnya tidak ikut diperiksa.',
  'audit.readAs': ({ path, kind }) =>
    `${path} dibaca sebagai ${kind}. \`tinjau init\` mencatatnya di konfigurasi, agar perintah lain juga tahu.`,
};
