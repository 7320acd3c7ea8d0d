import type { servers as english } from '../en/servers.ts';

export const servers: typeof english = {
  'server.error': ({ problem }) => `kesalahan: ${problem}`,

  'http.help': 'sediakan memori dan log kerja lewat HTTP di 127.0.0.1, untuk program yang mengirim TINJAU_TOKEN',
  'http.help.port': '0 memilih port yang kosong',
  'http.highestPort': ({ port }) => `Port tertinggi adalah ${port}.`,
  'http.portTaken': ({ port, problem }) => `Port ${port} tidak bisa dipakai: ${problem}`,
  'http.portTaken.fix': 'Pilih port lain dengan --port; 0 memilih yang kosong.',
  'http.token': 'Token tidak ada atau salah.',
  'http.token.fix': 'Kirim "Authorization: Bearer" dengan nilai TINJAU_TOKEN.',
  'http.route': 'Rute itu tidak ada.',
  'http.route.fix':
    'Rute yang ada: /memory, /memory/:key, /worklog/:task_id, /mind/tasks, dan /mind/task/:id/complete.',
  'http.method': 'Rute ini tidak menerima metode itu.',
  'http.method.fix': ({ allowed }) => `Pakai ${allowed}.`,
  'http.largeBody': 'Isi permintaan lebih dari 1 MB.',
  'http.largeBody.fix': 'Kirim bagian yang penting saja.',
  'http.notObject': 'Isi permintaan bukan objek JSON.',
  'http.notObject.fix': 'Kirim objek dalam UTF-8, misalnya {"kind": "start", "content": "…"}.',
  'http.notText': ({ field }) => `"${field}" bukan teks.`,
  'http.notText.fix': 'Kirim sebagai string JSON.',
  'http.kind': 'Nilai "kind" tidak ada atau tidak dikenal.',
  'http.kind.fix': ({ kinds }) =>
    `Kirim salah satu dari ${kinds.join(', ')}. Tugas ditandai tuntas lewat /mind/task/:id/complete.`,

  'mcp.help': 'sediakan keputusan, memori, dan log kerja lewat MCP, di stdin dan stdout',
  'mcp.instructions':
    'Tinjau menyimpan keputusan, log kerja, dan memori repositori ini sebagai file, yang di-commit bersama pekerjaan. Panggil read lebih dulu, dan tried sebelum mengusulkan apa pun. Panggil write_worklog dan set_memory sambil bekerja, note untuk mencatat perkembangan keputusan, dan add_decision di akhir. Kalau tiap klien punya log sendiri, sebut lognya di setiap panggilan.',
  'mcp.moreToReview': ({ count }) =>
    `Masih ada ${count} lagi di luar \`entries\`. Tanya lagi setelah yang ini dijawab.`,
  'mcp.moreMemories': ({ count }) => `Masih ada ${count} lagi yang cocok. Persempit pencariannya.`,

  'mcp.tool.tried':
    'Panggil ini sebelum mengusulkan apa pun. Untuk tiap usulan, alat ini memberikan maksimal tiga keputusan dan tiga tugas lama yang mirip, beserta hasil dan alasannya, lalu kesalahan dan percobaan yang gagal. Baca dulu hasil yang `likely`-nya true. Yang dibandingkan adalah kata-katanya, jadi pakai bahasa yang sama dengan log.',
  'mcp.tool.set_memory':
    'Menyimpan satu fakta untuk pekerjaan berikutnya, menggantikan yang `key`-nya sama. Pakai begitu Anda menemukan hal yang susah dicari, terutama kesalahan. Data rahasia hanya diterima dengan kategori "credentials", yang tidak masuk git.',
  'mcp.tool.get_memory': 'Memberikan satu memori sesuai `key`-nya. Hanya dengan cara ini kredensial bisa diambil.',
  'mcp.tool.find_memories':
    'Mencari memori selain kredensial, dan memberikan 50 yang paling cocok. Pakai sebelum mencari tahu sesuatu yang mungkin sudah pernah dipelajari. Yang `assumed`-nya true belum pernah dipastikan.',
  'mcp.tool.forget_memory': 'Menghapus memori yang salah atau tidak penting lagi.',
  'mcp.tool.write_worklog':
    'Menambahkan entri ke log kerja satu tugas. Tugas untuk klien cukup diberi `log`, lalu "start" dan "close". Tulis "start" lebih dulu, "progress" dan "error" saat terjadi dan sebelum mencoba lagi, "close" dengan ringkasan di akhir, lalu "complete" tepat setelah close begitu pekerjaannya diterima. Sebut tugasnya dalam tanda kurung di tiap commit.',
  'mcp.tool.list_tasks':
    'Menampilkan semua tugas dengan status (open, closed, atau complete), tujuan, ringkasan, dan kesalahan terakhirnya.',
  'mcp.tool.show_task':
    'Serah terima tugas: seluruh log kerjanya, commit yang menyebutnya, serta keputusan dan memori yang disebut di sana. Pakai sebelum melanjutkan tugas.',
  'mcp.tool.read':
    'Langkah pertama setiap pekerjaan. Memberikan keputusan aktif selengkapnya dengan tanda pada yang perlu ditinjau, yang baru selesai, tugas yang berjalan dengan kesalahan terakhirnya, dan memori menurut prioritas. Menulis bukti baca di .tinjau/reads/, untuk di-commit bersama pekerjaan.',
  'mcp.tool.why':
    'Menjelaskan latar belakang sesuatu: keputusan di balik id, file, atau topik, termasuk yang sudah berakhir, beserta pengganti dan commit-nya. Pakai sebelum mengubah atau mengusulkan sesuatu yang mungkin sudah diputuskan.',
  'mcp.tool.add_decision':
    'Menambahkan keputusan ke log dan memberikan id-nya. Pakai di akhir pekerjaan, untuk tiap pilihan yang perlu menjadi pedoman. Keputusan lama tidak pernah diubah: untuk menggantinya, tambahkan yang baru dengan `supersedes`, yang menyalin kolom yang tidak Anda isi. Tanpa itu, semua kolom selain `paths` wajib diisi.',
  'mcp.tool.review':
    'Memberi tahu keputusan mana yang perlu dijawab sekarang: yang syarat batalnya terpenuhi atau ekspektasinya meleset, yang lewat jadwal atau perlu ditinjau bulan ini, dan log yang tidak dibaca siapa pun. `entries` berisi rinciannya, `unwatched` berisi syarat batal yang belum dipantau, dan `undecided` berisi usulan yang sudah lebih dari tiga bulan. Jawab masing-masing dengan note (masih berlaku), keep, promote, atau end_decision.',
  'mcp.tool.outcomes':
    'Rekam jejak: untuk tiap log dan jenis, berapa keputusan yang ekspektasinya tercapai atau meleset, serta alasan tiap yang meleset.',
  'mcp.tool.note':
    'Menambahkan catatan pada keputusan, tanpa mengubah teksnya. Dengan `review`, ini jawaban yang paling umum saat tinjauan: keputusannya masih berlaku, dan ditinjau lagi pada bulan itu.',
  'mcp.tool.watch':
    'Memantau syarat batal atau ekspektasi keputusan, berdasarkan angka di file ekspor atau kejadian di proyek lain. Pantauan sebelumnya diganti. Kalau hanya id yang diisi, alat ini memberikan hasil pantauan hari ini.',
  'mcp.tool.keep':
    'Melanjutkan keputusan sebagai entri baru, dan mengarsipkan yang lama. Pakai kalau ekspektasi atau syarat batalnya berubah; kalau tidak, note sudah cukup.',
  'mcp.tool.promote':
    'Menjadikan keputusan yang sudah terbukti sebagai aturan tetap di buku aturan, yang tidak perlu ditinjau lagi.',
  'mcp.tool.end_decision':
    'Mengakhiri keputusan aktif, dan memindahkannya ke arsip tanpa mengubah kata-katanya. Sebutkan alasannya. Tanpa `outcome`, hasilnya diambil dari ekspektasi yang dipantau.',
  'mcp.tool.check':
    'Menjalankan pemeriksaan pull request pada file kerja dan commit-nya: keputusan, changelog, pesan commit, log kerja, memori, dan data rahasia. Tiap temuan disertai lokasi dan perbaikannya. Pakai sebelum push; `passed` bernilai false kalau ada kesalahan.',
  'mcp.input.key': 'Nama memori, misalnya "anggaran-iklan": a-z, 0-9, ".", "_", dan "-".',
  'mcp.input.task': 'Id tugas, misalnya "promo-7": a-z, 0-9, ".", "_", dan "-".',
  'mcp.input.fact': 'Faktanya, ditulis agar tetap jelas tanpa percakapan ini.',
  'mcp.input.tags': 'Satu kata atau lebih untuk mencarinya.',
  'mcp.input.priority': 'Yang lebih tinggi ditampilkan lebih dulu. Kalau tidak diisi, "normal".',
  'mcp.input.confidence': '1 kalau sudah Anda pastikan. Kalau tidak diisi, 0.5, yaitu dugaan.',
  'mcp.input.words': 'Beberapa kata, yang semuanya harus cocok. Kalau tidak diisi, urut menurut prioritas.',
  'mcp.input.step': 'Apa yang terjadi; untuk "close", ringkasannya. Hanya "complete" yang boleh kosong.',
  'mcp.input.logs':
    'Lokasi file, nama file, folder, atau awalan id log, misalnya "iklan" atau nama klien. Kalau tidak diisi, semua log.',
  'mcp.input.budget': 'Batas panjang hasil, dalam byte. Yang perlu dijawab didahulukan.',
  'mcp.input.query': 'Id keputusan seperti "iklan-001", lokasi file di repositori, atau beberapa kata.',
  'mcp.input.log': 'Lokasi file, nama file, folder, atau awalan id log, misalnya "iklan". Nama baru memulai log baru.',
  'mcp.input.title': 'Apa yang diputuskan, dalam satu baris.',
  'mcp.input.why': 'Alasannya, dengan angka kalau ada.',
  'mcp.input.expect': 'Hasil yang diharapkan, dan kapan.',
  'mcp.input.review': 'Kapan ditinjau lagi: bulan seperti "2027-03", atau "+3b".',
  'mcp.input.cancelIf': 'Syarat batal yang bisa dicek. Kalau terpenuhi, keputusan ini tidak berlaku lagi.',
  'mcp.input.paths': 'Pola glob untuk file yang diaturnya.',
  'mcp.input.supersedes': 'Id keputusan yang dikoreksi, yang lalu diakhiri dan diarsipkan.',
  'mcp.input.id': 'Keputusannya, misalnya "iklan-001".',
  'mcp.input.status': '"done": sudah dijalankan. "cancelled": tidak berlaku lagi.',
  'mcp.input.base': 'Branch tujuan perubahan ini. Kalau tidak diisi, branch utama.',
  'mcp.input.proposals': 'Yang ingin Anda usulkan, masing-masing satu kalimat pendek.',
  'mcp.input.seen': 'Perkembangannya, dengan angka kalau ada.',
  'mcp.input.nextReview':
    'Isi kalau keputusannya masih berlaku: kapan ditinjau lagi, berupa bulan seperti "2027-03", atau "+3b".',
  'mcp.input.outcome': 'Apakah ekspektasinya tercapai. Kosongkan kalau faktanya belum menunjukkan itu.',
  'mcp.input.condition':
    'Misalnya: "Rasio konv." untuk "/partner/" dalam `data/iklan/*.csv` di bawah 12,85% selama 2 periode. Atau: nodejs/node#51979 sudah ditutup.',
  'mcp.input.off': 'Isi true untuk berhenti memantau.',
  'mcp.input.isExpectation':
    'Isi true kalau `condition` adalah ekspektasinya. Syarat batalnya tetap dipantau. Deadline-nya adalah "paling lambat TANGGAL", atau akhir bulan tinjauan.',
  'mcp.input.dryRun':
    'Isi true untuk menguji syaratnya pada semua periode, juga sebelum keputusan dibuat, tanpa menyimpan apa pun.',
  'mcp.input.rule': 'Aturannya, dalam satu kalimat.',
  'mcp.input.because': 'Alasan keputusan ini diakhiri.',
};
