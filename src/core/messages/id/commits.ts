import type { WordForm } from '../../text/word-forms.ts';
import type { commits as english } from '../en/commits.ts';

const FORMS: Record<WordForm, string> = {
  past: 'bentuk lampau',
  ing: 'bentuk -ing',
  thirdPerson: 'bentuk orang ketiga',
  thirdPersonOrPlural: 'bentuk orang ketiga atau bentuk jamak',
  statement: 'awal kalimat berita',
  nounPhrase: 'awal frasa kata benda',
  active: 'kata kerja berawalan meN-',
  passive: 'kata kerja pasif (di-)',
  noun: 'kata benda (pe-an)',
};

export const commits: typeof english = {
  'commit.long': ({ length, most, cut }) =>
    `Judul commit ini ${cut ? 'lebih dari ' : ''}${length} karakter, padahal batasnya ${most}.`,
  'commit.long.hint': 'Persingkat, lalu pindahkan sisanya ke baris-baris di bawahnya.',
  'commit.mood': ({ word, form }) => `Judul commit bukan kalimat perintah: "${word}" adalah ${FORMS[form]}.`,
  'commit.mood.hint': ({ command }) =>
    `Awali dengan ${command ? `"${command}"` : 'kata kerja tanpa awalan'}, seperti memberi perintah. Contoh: "Hentikan iklan lama".`,
  'commit.noReason': 'Pesan commit tidak menyebut alasan.',
  'commit.noReason.hint':
    'Tulis alasannya di bawah judul, atau langsung di judulnya dengan `karena` atau `agar`: "Hentikan iklan karena terlalu mahal".',
  'commit.noReference': 'Pesan commit tidak menyebut keputusan, tugas, atau orang.',
  'commit.noReference.hint':
    'Sebut keputusan, tugas, atau orangnya dalam tanda kurung: `(iklan-004)`, `(#12)`, `(ABC-12)`, atau `(@login)`.',

  'branch.unknownRef': ({ ref }) => `Git tidak mengenal commit "${ref}".`,
  'branch.unknownRef.fix': 'Cek ejaannya, atau ambil dulu dengan `git fetch origin`.',
  'branch.shallow': ({ remote, cause }) =>
    `Salinan repositori ini hanya berisi sebagian riwayat, dan sisanya gagal diambil dari ${remote}: ${cause}`,
  'branch.remoteIsShallow': 'riwayat di sana juga tidak lengkap',
  'branch.shallow.fix':
    'Jalankan `git fetch --unshallow`. Di workflow, beri token izin `contents: read`, atau checkout dengan `fetch-depth: 0`.',
};
