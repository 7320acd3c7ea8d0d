import { folded, rootsOf } from './words.ts';

// Indonesian marketers mix the English and the Indonesian names of the same things, often in one sentence. These are the
// everyday things of advertising and selling online, which any log of that work names again and again.

const SYNONYMS = `
  ad ads iklan advert | campaign kampanye | budget anggaran bujet spend | bid penawaran | keyword kata_kunci
  audience audiens | target sasar | placement penempatan | creative kreatif materi | headline judul title | copy teks text
  extension ekstensi asset aset | remarketing retargeting retarget | conversion konversi | click klik
  impression tayangan impresi | track lacak | search pencarian penelusuran | negative negatif | location lokasi
  schedule jadwal | frequency frekuensi | network jaringan | device perangkat | mobile ponsel hp | age usia umur
  page halaman laman landing_page | website situs site web | homepage beranda home_page halaman_utama | link tautan url
  form formulir | field kolom isian | button tombol | photo foto picture image gambar | content konten
  article artikel | newsletter buletin | message pesan chat | whatsapp wa | instagram ig | facebook fb meta
  live siaran_langsung | review ulasan | report laporan | account akun | product produk barang | catalog catalogue katalog
  price harga tarif | discount diskon potongan_harga | coupon kupon voucher | free gratis | stock stok
  shipping ongkir ongkos_kirim delivery | cart keranjang basket | customer pelanggan buyer pembeli
  visitor pengunjung | competitor kompetitor pesaing | weekend akhir_pekan`;

const GROUPS = SYNONYMS.trim()
  .split(/\s*[|\n]\s*/)
  .map((group) => group.split(' '));

/** Several words for one action, and the verb that says the same. */
const VERB_PHRASES: [RegExp, string][] = [
  [/\b(?:(?:turn|switch|shut) (?:off|down)|get rid of|no longer|do not|don['’]t|jangan|tidak lagi)\b/g, 'stop'],
  [/\b(?:(?:turn|switch) on|set up)\b/g, 'start'],
];

const PHRASE = new RegExp(
  `\\b(?:${GROUPS.flat()
    .filter((name) => name.includes('_'))
    .join('|')
    .replaceAll('_', '[ -]')})(?=s?\\b|nya\\b)`,
  'g',
);
const GROUP_OF = new Map(GROUPS.flatMap((group) => group.map((name) => [name.replace('_', ''), `=${group[0]}`])));

/** A text with each name of several words as one word. */
export const withPhrasesJoined = (text: string): string =>
  VERB_PHRASES.reduce((rest, [phrase, verb]) => rest.replace(phrase, verb), folded(text)).replace(PHRASE, (name) =>
    name.replace(/[ -]/g, ''),
  );

/** A word's roots, and a mark that it shares with the other names of the same thing. */
export function rootsAndMeanings(word: string): string[] {
  const roots = rootsOf(word);
  return [...roots, ...new Set(roots.flatMap((root) => GROUP_OF.get(root) ?? []))];
}
