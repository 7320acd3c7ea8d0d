import { wordSet } from '../text/words.ts';
import { rootsOf } from './words.ts';

/** What most decisions and action items do to their subject, each in the usual words for it. */
const VERBS = {
  stop: `stop halt pause suspend disable deactivate remove delete drop retire discontinue abandon exclude block hide cancel
    henti setop mati nonaktif jeda hapus buang hilang cabut tutup kecuali blokir keluar sembunyi tiada batal`,
  start: `start begin enable activate introduce launch adopt use resume reopen run implement apply offer
    mulai aktif hidup nyala luncur terap pakai guna buka jalan adakan laku tawar beri sedia`,
  add: `add install put insert include show display
    tambah pasang taruh masuk sisip serta tampil cantum tayang`,
  make: `create make build write produce prepare design publish
    buat bikin bangun tulis susun produksi siap rancang terbit`,
  raise: 'raise increase enlarge extend expand boost double naik tingkat perbesar perpanjang perluas perbanyak',
  lower: `lower reduce decrease cut shrink shorten halve simplify
    turun kurang pangkas perkecil potong pendek singkat sederhana`,
  limit: 'limit cap restrict narrow focus batas sempit fokus',
  replace: 'replace switch swap migrate move change convert ganti tukar pindah alih ubah',
  mend: 'fix repair resolve correct mend perbaiki benah betul beres atasi',
  improve: 'improve optimise optimize update refresh rewrite revise optimal optimasi perbarui segar revisi percepat',
  join: 'merge combine consolidate connect integrate gabung satukan hubung sambung integrasi',
  split: 'split separate divide pisah pecah',
  send: 'send upload import kirim unggah impor',
  examine: 'check test audit measure compare research analyse analyze cek periksa uji tes ukur banding riset analisis',
};

export type Action = keyof typeof VERBS;

const ACTIONS = Object.entries(VERBS).map(([name, verbs]) => ({ name: name as Action, verbs: wordSet(verbs) }));

/** Actions that may well describe one change: to add a page is to make it, and to add budget is to raise it. */
const KINDRED: Action[][] = [
  ['start', 'add', 'make'],
  ['add', 'raise'],
  ['stop', 'lower', 'limit'],
  ['replace', 'improve', 'mend'],
];

/** Which of those actions a word names, if any. */
export function actionOf(word: string): Action | undefined {
  const roots = rootsOf(word).flatMap((root) => [root, `${root}e`]);
  return ACTIONS.find(({ verbs }) => roots.some((root) => verbs.has(root)))?.name;
}

export const areKindred = (a: Action, b: Action): boolean =>
  a === b || KINDRED.some((kin) => kin.includes(a) && kin.includes(b));
