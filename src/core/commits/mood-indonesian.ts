import { once } from '../text/remember.ts';
import { wordSet } from '../text/words.ts';
import type { NonCommand, WordForm } from '../text/word-forms.ts';

/** Commands, with a hyphen between the root and a suffix. Their other forms follow by rule. */
const COMMANDS = wordSet(`
  aktif-kan alih-kan aman-kan ambil atas-i atur baca bagi bangun batal-kan batas-i benah-i benar-kan beri-kan bersih-kan
  betul-kan buang buat buka cabut cari catat cegah cek cetak coba daftar-kan dukung edit ekspor gabung-kan ganti
  guna-kan hapus henti-kan hilang-kan hindar-i hitung hubung-kan impor implementasi-kan integrasi-kan isi izin-kan
  jalan-kan jelas-kan kembali-kan kembang-kan kirim konfigurasi koreksi kunci kurang-i lengkap-i lindung-i masuk-kan
  mati-kan migrasi-kan modifikasi muat muncul-kan mutakhir-kan naik-kan nonaktif-kan optimal-kan pakai panggil pasang
  pasti-kan pecah perbaik-i perbaru-i perbaharu-i perbesar percepat periksa perjelas perkecil perluas pilih pindah-kan
  pisah-kan pulih-kan rancang rapi-kan revisi rilis rombak salin saring sederhana-kan sedia-kan selesai-kan
  sembunyi-kan sempurna-kan serta-kan sesuai-kan setel siap-kan simpan sisip-kan sunting susun tambah-kan tampil-kan
  tangan-i tata terap-kan terjemah-kan tetap-kan tingkat-kan tolak tukar tulis turun-kan tutup ubah uji unduh unggah
  update upgrade upload urut-kan validasi
`);

/** Commands whose root merely starts like a prefix. */
const LOOKALIKES = /^(?:diri|diam|didih|dingin|dinamis|digital|distribusi|diskusi|disiplin|menang|merah|merdeka)kan$/;

/** What follows the `me` or `pe` of a nasal prefix: `tambah` gives `nambah`, and `hapus` gives `nghapus`. */
function nasalised(root: string): string {
  if (root === 'cek') return 'ngecek';
  if (/^(?:[bfv]|per(?!iksa))/.test(root)) return `m${root}`;
  if (/^[cdjz]/.test(root)) return `n${root}`;
  if (/^[aeiough]/.test(root)) return `ng${root}`;
  return root.replace(/^p/, 'm').replace(/^t/, 'n').replace(/^k/, 'ng').replace(/^s/, 'ny');
}

type Form = [word: string, reading: Omit<NonCommand, 'word'>];

function formsOf(entry: string): Form[] {
  const [root = '', suffix = ''] = entry.split('-');
  const command = root + suffix;
  const verbs = ['', suffix, 'kan'].flatMap((ending): [string, WordForm][] => [
    [`me${nasalised(root)}${ending}`, 'active'],
    [`di${root}${ending}`, 'passive'],
  ]);
  const nouns = [`pe${nasalised(root)}an`, root.startsWith('per') ? `${root}an` : `per${root}an`];
  return [...verbs, ...nouns.map((noun): [string, WordForm] => [noun, 'noun'])].map(([word, form]) => [
    word,
    { form, command },
  ]);
}

/** Common spellings that break the rules. */
const IRREGULAR_FORMS: Form[] = [
  ['merubah', { form: 'active', command: 'ubah' }],
  ['dirubah', { form: 'passive', command: 'ubah' }],
  ['pembaruan', { form: 'noun', command: 'perbarui' }],
  ['pembaharuan', { form: 'noun', command: 'perbarui' }],
];

const listedForms = once(() => new Map([...[...COMMANDS].flatMap(formsOf), ...IRREGULAR_FORMS]));

const IMPERATIVES = new Set([...COMMANDS].flatMap((entry) => [entry.replace('-', ''), entry.replace(/-.*/, '')]));

/** Whether this is a listed command, with or without its suffix. */
export const isIndonesianCommand = (word: string): boolean => IMPERATIVES.has(word.toLowerCase());

/** For unlisted roots, only pairs of affixes that other languages do not have by chance. */
function formByAffixes(word: string): WordForm | undefined {
  if (LOOKALIKES.test(word)) return undefined;
  if (/^me[mnlrw][a-z-]{3,}kan$|^memper[a-z]{4,}$|^meng[aeiough-][a-z]{4,}$/.test(word)) return 'active';
  if (/^di[a-z-]{3,}kan$|^diper[a-z]{3,}i$/.test(word)) return 'passive';
  if (/^pe(?:ng|ny|mb)[a-z]{2,}[^k]an$/.test(word)) return 'noun';
  return ['sudah', 'telah', 'sedang'].includes(word) ? 'statement' : undefined;
}

/** Judges the first word of a subject: an Indonesian command is a verb with no prefix. */
export function indonesianNonCommand(word: string): NonCommand | null {
  const lower = word.toLowerCase();
  const listed = /^(?:me|di|pe)/.test(lower) && listedForms().get(lower.replace('-', ''));
  if (listed) return { word, ...listed };
  const form = formByAffixes(lower);
  return form ? { word, form } : null;
}
