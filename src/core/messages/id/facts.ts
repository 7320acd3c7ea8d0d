import type { facts as english } from '../en/facts.ts';

export const facts: typeof english = {
  'facts.part.package': 'nama paket di antara tanda kutip ganda',
  'facts.part.manifest': 'berkasnya di antara backtick, misalnya `package.json`',
  'facts.part.files': 'berkasnya di antara backtick, misalnya `src/**`',
  'facts.noPeriods':
    'Fakta tentang repositori tidak punya periode untuk dihitung atau dibandingkan. Bandingkan dengan angka, dan untuk tenggat tambahkan "paling lambat" atau "pada" dan tanggalnya.',

  'facts.version': ({ name, files }) => `versi terendah "${name}"${files ? ` yang diizinkan ${files}` : ''}`,
  'facts.number': ({ version }) => version,
  'facts.versionIs': ({ name, version }) => `"${name}" ada di versi ${version}.`,
  'facts.count': ({ ofLines, containing, files }) =>
    `jumlah ${ofLines ? 'baris teks' : 'berkas'}${containing ? ` yang mengandung "${containing}"` : ''}${files ? ` dalam ${files}` : ''}`,
  'facts.figure': ({ name, shown, files, place }) =>
    `${name}: ${shown}${place ? ` (${place}${files > 1 ? `, yang pertama dari ${files.toLocaleString('id')} berkas` : ''})` : ''}.`,
  'facts.now': ({ shown, isPast }) => `${isPast ? 'Pada hari itu' : 'Sekarang'}: ${shown.join('; ')}.`,

  'facts.noFile': ({ files }) =>
    `Tidak ada berkas di git yang cocok dengan ${files}. Tulis lokasinya mulai dari folder teratas repositori.`,
  'facts.noManifest': ({ files }) =>
    `Tinjau tidak bisa membaca versi dari ${files}. Sebutkan package.json, package-lock.json, requirements.txt, pyproject.toml, Cargo.toml, atau go.mod.`,
  'facts.notText': ({ path }) => `${path} bukan berkas teks.`,
  'facts.unreadable': ({ path, cause }) => `${path} tidak bisa dibaca (${cause}).`,
  'facts.notParsed': ({ place, format }) => `${place} tidak sesuai dengan format ${format}. Perbaiki bagian itu.`,
  'facts.noInclude': ({ place, path }) => `${place} menyertakan ${path}, padahal berkas itu tidak ada di git.`,
  'facts.notNamed': ({ name, files }) =>
    `${files} tidak menyebut "${name}". Periksa ejaannya. Kalau paket itu sudah dibuang, mungkin keputusannya sudah berakhir.`,
  'facts.noLowest': ({ name, place }) =>
    `${place} tidak menetapkan versi terendah untuk "${name}". Tetapkan versinya, atau pantau berkas yang menguncinya.`,
  'facts.noVersion': ({ name, place }) =>
    `Di ${place}, "${name}" tidak punya versi yang bisa dibandingkan, hanya sesuatu seperti tag, folder, atau fork. Pantau berkas yang mengunci versinya.`,
  'facts.neverMatched': ({ files }) =>
    `Belum pernah ada berkas di git yang cocok dengan ${files}. Periksa polanya, yang dimulai dari folder teratas repositori.`,
  'facts.goneBefore': ({ files, day }) =>
    `Tidak ada lagi berkas yang cocok dengan ${files} sejak ${day}, sebelum keputusan ini dibuat. Periksa polanya.`,
  'facts.shallow': ({ files }) =>
    `Tidak ada berkas yang cocok dengan ${files}, dan salinan repositori ini tidak punya riwayat untuk memastikan apakah dulu ada. Jalankan: git fetch --unshallow`,
  'facts.noCommitBy': ({ day }) =>
    `Salinan repositori ini tidak punya commit dari ${day} atau sebelumnya. Kalau riwayatnya tidak lengkap, jalankan: git fetch --unshallow`,
  'facts.notCounted': ({ problem }) =>
    `${problem} Berkas itu tidak bisa dihitung, jadi persempit polanya agar tidak ikut.`,

  'facts.meets': ({ name, meaning, isMiss }) =>
    `Perubahan ini ${isMiss ? `menunjukkan bahwa ekspektasi ${name} meleset` : `membuat syarat batal ${name} terpenuhi`}: ${meaning}.`,
  'facts.meets.hint': ({ id }) =>
    `Setelah digabung, tinjauan akan menanyakan tindak lanjutnya. Untuk menjawab sekarang, jalankan \`tinjau batal ${id} --because "…"\`, atau kalau keputusannya masih tepat, \`tinjau catat ${id} "…" --review +3b\`.`,
  'facts.quiets': ({ name, meaning, isMiss, before, now }) =>
    `${isMiss ? 'Ekspektasi' : 'Syarat batal'} ${name} tadinya ${isMiss ? 'meleset' : 'terpenuhi'}, tetapi dengan perubahan ini tidak lagi: ${meaning}. Sebelumnya: ${before} Sesudahnya: ${now}`,
  'facts.quiets.hint': ({ id }) =>
    `Kalau tidak disengaja, kembalikan angkanya. Kalau disengaja, catat alasannya dengan \`tinjau catat ${id} "…"\`.`,
};
