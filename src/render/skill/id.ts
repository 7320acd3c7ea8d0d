import type { en } from './en.ts';

export const id: typeof en = ({ launcher, budget }) => `---
name: tinjau
description: Menjalankan tinjauan rutin, misalnya evaluasi iklan bulanan untuk klien, dengan log keputusan di repositori ini. Pakai saat diminta mengevaluasi hasil atau data ekspor baru, mengusulkan langkah berikutnya, mencatat tugas atau keputusan, atau membuat laporan untuk klien.
---

# Tinjauan rutin per klien

Tiap klien atau topik punya log sendiri. Kerjakan satu per satu, dan sebut lognya di setiap langkah: dengan nama folder, nama
file, atau awalan id-nya. Contoh di bawah memakai klien di folder \`kopi\`. Semua langkah juga tersedia sebagai alat MCP, dan
lognya diisi di \`logs\` atau \`log\`.
${launcher ? `\nDi repositori ini, ganti \`tinjau\` dengan \`sh ${launcher}\`.\n` : ''}
## 1. Baca dulu

\`\`\`sh
tinjau baca --log kopi --budget ${budget}
\`\`\`

MCP: \`read\`. Isinya keputusan yang aktif, pekerjaan yang baru selesai, tugas yang masih berjalan, dan kesalahan yang pernah
terjadi. Kalau ada log yang hilang atau file yang tidak terbaca, beri tahu pengguna sebelum lanjut.

## 2. Jawab yang perlu ditinjau

\`\`\`sh
tinjau review --log kopi
\`\`\`

MCP: \`review\`. Tunjukkan kepada pengguna tiap keputusan yang syarat batalnya terpenuhi, ekspektasinya meleset, atau
sudah waktunya ditinjau, lengkap dengan angkanya. Biarkan pengguna yang memutuskan. Setelah itu simpan jawabannya:

\`\`\`sh
# Masih berlaku.
tinjau catat kop-001 "Oktober dapat 31 lead, naik dari 22." --review +3b
# Sudah dijalankan.
tinjau selesai kop-002 --because "Lead akhir pekan naik dua kali lipat." --outcome tercapai
# Sudah tidak berlaku.
tinjau batal kop-003 --because "Biaya per lead 60 ribu, padahal targetnya 40 ribu." --outcome meleset
\`\`\`

MCP: \`note\`, \`end_decision\`. Kalau ekspektasinya dipantau, kosongkan hasilnya, karena Tinjau mengisinya sendiri. Kalau tidak,
isi hanya kalau angkanya memang menunjukkan begitu. Pantauan yang "belum bisa dicek" belum tentu aman: sampaikan
penyebabnya. Jangan pernah mengubah entri lama.

## 3. Cek sebelum mengusulkan

\`\`\`sh
tinjau tried --log kopi "Tambah kata kunci negatif untuk pencari kerja" "Hentikan iklan di tablet"
\`\`\`

MCP: \`tried\`. Cek semua usulan sebelum disampaikan, masing-masing satu kalimat pendek, dalam bahasa yang dipakai di log. Yang
sudah pernah dikerjakan jangan diusulkan lagi, kecuali Anda bisa menyebut apa yang berubah. Yang dibandingkan hanya
kata-katanya, jadi cocokkan juga dengan daftar pekerjaan selesai dari langkah 1.

## 4. Tulis tugasnya

Pekerjaan yang cukup dilakukan sekali adalah tugas. Buat satu tugas untuk tiap usulan yang disetujui, dan awali namanya dengan
nama klien.

\`\`\`sh
tinjau task start kopi-negatif-loker "Tambah kata kunci negatif untuk pencari kerja." --log kopi
tinjau task list --log kopi
tinjau task close kopi-negatif-loker "14 kata sudah masuk daftar negatif."
\`\`\`

MCP: \`write_worklog\`, \`list_tasks\`. Tanyakan kabar tiap tugas yang masih berjalan. Tutup begitu pengguna bilang sudah dikerjakan
atau tidak jadi, dan sebutkan itu di ringkasannya.

## 5. Tulis keputusannya

Pilihan yang terus berlaku sampai keadaan berubah adalah keputusan. Sertakan angka di alasan, ekspektasi, dan syarat batalnya.

\`\`\`sh
tinjau tambah kopi --title "Pasang iklan untuk nama merek sendiri" --why "4 dari 10 pencarian merek direbut pesaing." \\
  --expect "30 lead per bulan sebelum Lebaran." --cancel-if "Lead di bawah 15 selama dua bulan." --review +3b
\`\`\`

MCP: \`add_decision\`. Untuk mengoreksi keputusan, tambah yang baru dengan \`--supersedes ID\`.

## 6. Pantau syarat batal dan ekspektasinya

Kalimat biasa tidak bisa dicek oleh Tinjau, dan \`review\` menyebut syarat batal yang belum dipantau. Lihat dulu isi file
ekspornya, lalu tulis ulang syaratnya dengan pola file, nama kolom, dan nama baris yang sama persis. Uji pada data lama
sebelum disimpan.

\`\`\`sh
tinjau data kopi
tinjau pantau kop-004 '"Lead" untuk "Merek" dalam \`kopi/data/*.csv\` di bawah 15 selama 2 bulan' --dry-run
tinjau pantau kop-004 '"Lead" untuk "Merek" dalam \`kopi/data/*.csv\` di bawah 15 selama 2 bulan'
tinjau pantau kop-004 --expect '"Lead" untuk "Merek" dalam \`kopi/data/*.csv\` minimal 30'
\`\`\`

MCP: \`data\`, \`watch\`. Di sana opsinya bernama \`dryRun\` dan \`expect\`. Tinjau akan menjelaskan arti syarat itu beserta angka yang
ditemukannya. Tunjukkan jawaban itu apa adanya, dan tanyakan apakah sudah sesuai maksud pengguna. Kalau saat diuji syaratnya
terpenuhi hampir tiap bulan, kemungkinan batasnya keliru. Ekspektasi dianggap tercapai kalau terpenuhi sekali saja sampai akhir
bulan tinjauan. Untuk deadline lain, akhiri dengan \`paling lambat 2027-03-31\`, atau \`pada 2027-03-31\` kalau hanya periode itu
yang dinilai.

Angkanya juga bisa dibagi, dijumlahkan, atau dibandingkan dengan periode sebelumnya:

\`\`\`text
"Biaya" / "Lead" untuk "Merek" dalam \`kopi/data/*.csv\` di atas 40 ribu dan "Biaya" minimal 500 ribu
jumlah "Biaya" untuk semua baris dalam \`kopi/data/*.csv\` per kuartal di atas 30 juta
"Lead" untuk "Merek" dalam \`kopi/data/*.csv\` turun 30% dari bulan lalu
\`\`\`

Kalau angkanya tidak ada di file ekspor, biarkan kalimatnya, dan sampaikan itu kepada pengguna.

## 7. Buat laporan untuk klien

\`\`\`sh
tinjau report --log kopi --share --out kopi.html
\`\`\`

MCP: \`report\`. Kalau lognya tidak disebut, semua klien masuk ke laporan. Tanpa \`share\`, catatan dan tugas tim ikut tampil.
Minta pengguna membacanya dulu sebelum dikirim.

## 8. Sebelum selesai

\`\`\`sh
tinjau memory set kopi-baris-judul --category mistake --tags kopi,ekspor "File ekspornya punya dua baris judul."
tinjau check
\`\`\`

MCP: \`set_memory\`, \`check\`. Simpan hal yang tadi susah ditemukan. Kalau hanya berlaku untuk satu klien, pakai nama klien itu
sebagai tag. Commit semua yang ditulis Tinjau bersama file ekspor yang baru.
`;
