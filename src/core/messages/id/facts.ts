import type { facts as english } from '../en/facts.ts';

export const facts: typeof english = {
  'facts.part.package': 'nama paket di antara tanda kutip ganda',
  'facts.part.manifest': 'file-nya di antara backtick, misalnya `package.json`',
  'facts.part.files': 'file-nya di antara backtick, misalnya `src/**`',
  'facts.noPeriods':
    'Isi repositori tidak dihitung per periode. Bandingkan langsung dengan angka. Kalau ada deadline, tambahkan "paling lambat" atau "pada", lalu tanggalnya.',

  'facts.version': ({ name, files }) => `versi terendah "${name}"${files ? ` yang diizinkan ${files}` : ''}`,
  'facts.number': ({ version }) => version,
  'facts.versionIs': ({ name, version }) => `Versi "${name}": ${version}.`,
  'facts.count': ({ ofLines, containing, files }) =>
    `jumlah ${ofLines ? 'baris teks' : 'file'}${containing ? ` yang mengandung "${containing}"` : ''}${files ? ` dalam ${files}` : ''}`,
  'facts.figure': ({ name, shown, files, place }) =>
    `${name}: ${shown}${place ? ` (${place}${files > 1 ? `, yang pertama dari ${files.toLocaleString('id')} file` : ''})` : ''}.`,
  'facts.now': ({ shown, isPast }) => `${isPast ? 'Pada hari itu' : 'Sekarang'}: ${shown.join('; ')}.`,

  'facts.noFile': ({ files }) =>
    `Tidak ada file di git yang cocok dengan ${files}. Tulis lokasinya mulai dari folder teratas repositori.`,
  'facts.noManifest': ({ files }) =>
    `Tinjau tidak bisa membaca versi dari ${files}. Sebutkan package.json, package-lock.json, requirements.txt, pyproject.toml, Cargo.toml, atau go.mod.`,
  'facts.notText': ({ path }) => `${path} bukan file teks.`,
  'facts.unreadable': ({ path, cause }) => `${path} tidak bisa dibaca (${cause}).`,
  'facts.notParsed': ({ place, format }) => `${place} tidak sesuai dengan format ${format}. Perbaiki bagian itu.`,
  'facts.noInclude': ({ place, path }) => `${place} menyertakan ${path}, padahal file itu tidak ada di git.`,
  'facts.notNamed': ({ name, files }) =>
    `${files} tidak menyebut "${name}". Cek ejaannya. Kalau paket itu sudah dibuang, mungkin keputusannya sudah berakhir.`,
  'facts.noLowest': ({ name, place }) =>
    `${place} tidak menetapkan versi terendah untuk "${name}". Tetapkan versinya, atau pantau file yang menguncinya.`,
  'facts.noVersion': ({ name, place }) =>
    `Di ${place}, "${name}" tidak punya versi yang bisa dibandingkan, hanya sesuatu seperti tag, folder, atau fork. Pantau file yang mengunci versinya.`,
  'facts.neverMatched': ({ files }) =>
    `Belum pernah ada file di git yang cocok dengan ${files}. Cek polanya, yang dimulai dari folder teratas repositori.`,
  'facts.goneBefore': ({ files, day }) =>
    `Tidak ada lagi file yang cocok dengan ${files} sejak ${day}, sebelum keputusan ini dibuat. Cek polanya.`,
  'facts.shallow': ({ files }) =>
    `Tidak ada file yang cocok dengan ${files}, dan salinan repositori ini tidak punya riwayat untuk memastikan apakah dulu ada. Jalankan: git fetch --unshallow`,
  'facts.noCommitBy': ({ day }) =>
    `Salinan repositori ini tidak punya commit dari ${day} atau sebelumnya. Kalau riwayatnya tidak lengkap, jalankan: git fetch --unshallow`,
  'facts.notCounted': ({ problem }) =>
    `${problem} File itu tidak bisa dihitung, jadi persempit polanya agar tidak ikut.`,

  'facts.meets': ({ name, meaning, isMiss }) =>
    `Perubahan ini ${isMiss ? `menunjukkan bahwa ekspektasi ${name} meleset` : `membuat syarat batal ${name} terpenuhi`}: ${meaning}.`,
  'facts.meets.hint': ({ id }) =>
    `Setelah digabung, Tinjau akan menanyakan tindak lanjutnya. Untuk menjawab sekarang, jalankan \`tinjau batal ${id} --because "…"\`, atau kalau keputusannya masih tepat, \`tinjau catat ${id} "…" --review +3b\`.`,
  'facts.quiets': ({ name, meaning, isMiss, before, now }) =>
    `${isMiss ? 'Ekspektasi' : 'Syarat batal'} ${name} tadinya ${isMiss ? 'meleset' : 'terpenuhi'}, tetapi dengan perubahan ini tidak lagi: ${meaning}. Sebelumnya: ${before} Sesudahnya: ${now}`,
  'facts.quiets.hint': ({ id }) =>
    `Kalau tidak disengaja, kembalikan angkanya. Kalau disengaja, catat alasannya dengan \`tinjau catat ${id} "…"\`.`,
};
