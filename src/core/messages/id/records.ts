import type { records as english } from '../en/records.ts';

const some = (paths: string[], count: number) =>
  paths.join(', ') + (count > paths.length ? ` dan ${count - paths.length} lainnya` : '');

export const records: typeof english = {
  'records.format.fields': 'log keputusan',
  'records.format.free': 'log berformat bebas',
  'records.format.adr': 'folder ADR',
  'records.newestFirst': ({ format }) => `${format}, yang terbaru di atas`,
  'records.noLog': ({ places }) => `Log keputusan tidak ditemukan. Tinjau sudah mencari di ${places.join(', ')}.`,
  'records.noEntries': ({ files, more }) =>
    `Belum ada keputusan di ${files.join(', ')}${more ? ' dan log lainnya' : ''}. Tulis yang pertama dengan \`tinjau tambah\`.`,
  'records.unread.source': ({ path, kind }) =>
    `${path} sepertinya ${kind}, tetapi belum diperiksa. Jalankan \`tinjau init\` untuk memasukkannya ke konfigurasi.`,
  'records.unread.markup': ({ paths, count }) =>
    `Tidak diperiksa, karena ADR hanya dibaca dalam Markdown, reStructuredText, dan AsciiDoc: ${some(paths, count)}.`,
  'records.unread.name': ({ paths, count }) =>
    `Tidak diperiksa, karena nama file ADR harus berisi nomor atau tanggal, seperti 0007-judul.md: ${some(paths, count)}.`,
  'records.unread.entry': ({ path, line, said }) => `${path}, baris ${line}: ${said}`,
  'records.markupNotWritable': ({ id, markup }) =>
    `${id} ditulis dalam ${markup}. Tinjau bisa membacanya, tetapi tidak bisa mengubahnya.`,
  'records.statusNotWritable': ({ id }) =>
    `${id} punya beberapa status, dan Tinjau tidak tahu di mana status baru harus ditulis.`,
  'records.notWritable.hint': ({ path, word }) => `Buka ${path}, lalu ubah sendiri statusnya menjadi "${word}".`,
  'records.endByHand': ({ id }) =>
    `${id} adalah baris tabel atau usulan di log berformat bebas. Tinjau tidak bisa mengubahnya.`,
  'records.endByHand.fix': ({ path }) =>
    `Ubah sendiri statusnya di ${path}, atau tambahkan entri penggantinya di sana.`,
  'records.looseText': ({ path }) => `Teks di luar entri ${path}`,
  'records.looseText.hint':
    'Pastikan tidak ada keputusan yang ikut berubah. Agar teks ini dilindungi, beri judul dengan tanggal atau nomor.',
  'records.droppedRemark.hint': 'Kalau kata-kata itu masih berlaku, simpan sebagai catatan.',
  'records.status.active': 'aktif',
  'records.status.done': 'selesai',
  'records.status.cancelled': 'dibatalkan',
  'records.status.superseded': 'diganti',
  'records.status.supersededBy': ({ id }) => `diganti oleh ${id}`,
  'records.status.none': 'tanpa status',
};
