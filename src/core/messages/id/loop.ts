import type { loop as english } from '../en/loop.ts';

const STEPS = new Map(
  Object.entries({ start: 'mulai', progress: 'kemajuan', error: 'kesalahan', close: 'ditutup', complete: 'tuntas' }),
);

export const loop: typeof english = {
  'scope.help': 'hanya log atau klien ini: sebut nama file, lokasi, folder, atau awalan id-nya; boleh diulang',
  'scope.lost': ({ path, config, guesses }) =>
    `${path} tercantum di ${config}, tetapi sudah tidak ada, jadi keputusannya tidak ikut dibaca. ${
      guesses.length > 0
        ? `Kalau sudah pindah ke ${guesses.join(' atau ')}, tulis lokasi itu di sana.`
        : 'Tulis lokasi barunya di sana, atau hapus barisnya.'
    }`,
  'scope.notInConfig': ({ path, config }) =>
    `${path} sudah ada, tetapi belum dibaca Tinjau. Tambahkan di bawah \`decisions.logs\` dalam ${config}.`,
  'scope.strayTasks': ({ paths, count }) =>
    `${count} tugas dilewati karena lognya tidak ditemukan. Betulkan baris "log:" di ${paths.join(', ')}.`,
  'scope.incomplete': 'Ada file yang tidak bisa dibaca, jadi laporan ini mungkin belum lengkap.',

  'init.onlyLogs': 'Repositori ini hanya berisi log dan file ekspor, jadi pesan commit boleh ditulis bebas.',
  'init.turnedOff': ({ rules }) => `Aturan yang dimatikan: ${rules.join(', ')}.`,

  'task.step': ({ kind }) => STEPS.get(kind) ?? kind,
  'task.run.exited': ({ status }) => `Gagal dengan kode ${status}`,
  'task.run.killed': ({ signal }) => `Terhenti oleh sinyal ${signal}`,
  'task.run.passed': ({ count }) => `Berhasil setelah ${count} kali gagal`,
  'task.help.log': 'tugas ini untuk log atau klien yang mana',
  'task.ofOtherLog': ({ id, log }) => `Tugas ${id} sudah dipakai untuk ${log}.`,
  'task.ofOtherLog.fix': ({ id }) => `Beri nama lain untuk tugas ini, misalnya ${id}.`,

  'read.finishedTasks': 'Tugas yang sudah dikerjakan, jadi tidak perlu diusulkan lagi:',
  'read.summary': ({ text }) => `Hasilnya: ${text}`,
  'tried.task': ({ id, text, state }) => `tugas ${id} ${text} (${state})`,
  'tried.summary': ({ text }) => `ringkasan: ${text}`,

  'mcp.tool.list':
    'Menampilkan keputusan aktif beserta kolomnya. Dengan `all`, yang sudah berakhir ikut tampil. Tidak menyimpan bukti baca.',
  'mcp.tool.report':
    'Membuat laporan satu halaman HTML berisi keputusan, angka, hasil, dan tugas, lalu memberikan lokasi file-nya. Untuk laporan klien, sebut kliennya di `logs` dan aktifkan `share`.',
  'mcp.input.all': 'Isi true untuk menyertakan yang sudah berakhir.',
  'mcp.input.share': 'Isi true untuk pembaca di luar tim: catatan, tugas, nama penulis, dan lokasi file tidak ikut.',
  'mcp.input.out': 'Nama file-nya, di folder teratas repositori, misalnya "kopi.html".',
  'mcp.input.taskLog': 'Untuk "start": tugas ini untuk log atau klien yang mana.',
};
