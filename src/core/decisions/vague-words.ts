// Words that fit any decision. A word that can name something to check, such as `cost` or `user`, is left out.
import { wordSet } from '../words.ts';

/** English, without regular endings. */
export const ENGLISH = wordSet(`
  a about acceptable according accordingly achieve across actual adapt add adequate adjust advantage advantageous
  adverse advisable after again against agree ahead all allow along already alter alternative always am amiss an and
  annoying another anticipate any anybody anymore anyone anything anytime anywhere apparent appeal appealing appear
  applicable apply approach appropriate are arise arisen arose around as assess assumption at attractive available away
  awkward awry back backfire bad badly basis be became because become been before began begin being believe beneficial
  benefit best better between beyond big bigger bit blocker both bother bring broader brought burden burdensome business
  but by call calls came can cannot case cause cease certain challenge change cheaper choice choose chose chosen
  circumstance cleaner clear clearer climate clunky come comfortable compelling complain complaint complex complexity
  complicated concern condition conflict consensus consequence consider considerable consideration constraint context
  continue control convenient costly could counterproductive create critical crucial cumbersome current data day decide
  decision deem degrade deliver demand depend desirable desire deteriorate determine detrimental development dictate did
  differ different difficult difficulty direction disadvantage disappoint discover discretion dislike dissatisfied do
  does done doubt down downside drag dramatic drastic drawback each easier easy effect effective efficient effort either
  else emerge encounter enjoy enough entire environment essential evaluate even eventual ever every everybody everyone
  everything everywhere evidence evident evolve excess excessive exist expect expectation expensive experience external
  face fact factor fail failure fall false fancy far favor favorable favour favourable feasible feedback feel felt
  figure find fine firm fit focus for forward found frequent friction from frustrate frustrating frustration full
  fundamental further future general get give go goal goes gone good got gotten great greater guess gut had hand happen
  happy hard harder harmful has hassle hate have having headache heart held help helpful here hiccup hinder hindrance
  hold hope how however huge hurt i idea ideal if impact implication important impractical improve improvement in
  inadequate inappropriate inconvenience inconvenient indeed indicate ineffective inefficient infeasible inferior info
  information insight instead insufficient intend intention internal into intuition invalid irrelevant is issue it its
  itself judge judgement judgment just justifiable justification justify keep kind knew know knowledge known landscape
  large larger later lead leadership learn learnt least less like likely little long longer look lose lost lot lousy
  made major make management many market material matter mature may maybe me mean meaningful meantime mediocre meet
  meets merit messy met might mind minor misguided mistake moment mood more most much must my necessary necessity need
  negative never new nice nicer no nobody nor not notable nothing notice noticeable now nuisance number objective
  obsolete obstacle obvious occasional occur odd of off often ok okay old on once one ongoing only onto opinion
  opportunity optimal option or other otherwise ought our ours ourselves out outcome outdated outgrow outgrown outlive
  outweigh over overall overhead overkill overly pain painful pan particular people per perform performance perhaps
  periodic permit picture pivot place plan pleased point pointless poor pop positive possible potential practical prefer
  preferable preference present pretty prevail priority probable problem problematic progress project promise promising
  proper prove proven prudent purpose pushback quality question quite radical ran rather rationale reach ready real
  realise reality realize really reason reasonable reassess reconsider reconsideration redundant reevaluate regardless
  regret regular relevance relevant remain require requirement result rethink review revise revisit right risk roadblock
  run said same satisfactory satisfy saw say saying scale scenario scope see seem seen sense sensible serious seriously
  serve setback severe shall shape shift short should show shown sideways sign significant simple simpler since
  situation slow small smarter smooth snag so solution some somebody someday somehow someone something sometime
  sometimes somewhat somewhere soon sooner sort sound sour south specific stage stakeholder stand start stay still stop
  strange strategic strategy strong struggle stuck stuff subject suboptimal substantial succeed success successful such
  suffer suffice sufficient suggest suit suitable superior sure surface surprise surprising sustainable take team
  tedious tell terrible than that the their them then there these they thing think this those though thought through
  till time tired to told tolerable too tool total tough track tradeoff tricky trouble troublesome true truly turn
  unacceptable unanticipated uncertain unclear uncomfortable under underperform underwhelming undesirable undesired
  undue unexpected unfavorable unfavourable unfold unforeseen unhappy unhelpful unjustified unless unlikely unmanageable
  unnecessary unneeded unpleasant unreasonable unreliable unsatisfactory unsatisfied unsuccessful unsuitable
  unsustainable untenable until unusual unviable unwanted unwieldy unwise unworkable up upon upside urge us use useful
  usefulness useless valid value vary very via viable vibe view wait want warrant warranted was way we weird well went
  were what whatever when whenever where wherever whether which whichever while whim who whoever why widely will wise
  wish with without work workable world worry worse worsen worst worth worthwhile would wrong yes yet you your
`);

/** Indonesian roots, with common informal spellings. */
export const INDONESIAN = wordSet(`
  ada agak agar aja akal akan akibat aku alami alasan alternatif amat andai andaikan aneh anggap apa apabila apapun arah
  arti asal asumsi atas atasan atau bagaimana bagaimanapun bagi bagus baik bakal banget bantu banyak baru batal bawa
  beban beberapa beda begitu belum benar berantakan berarti berat beres berganti berguna beri berjalan berlaku
  bermanfaat besar betul bijak bijaksana bila bilamana bisa bisnis boleh bosan buat bukan bukti buruk butuh capai cara
  cocok cukup dalam dampak dan dapat dari darurat data datang deh dekat dengan depan desak dgn di dia diminta
  dimungkinkan dinamika dinamis dipakai diuntungkan dong drastis duga efek efektif efisien ekspektasi eksternal emang
  enggak entah entar evaluasi faedah fakta faktor fokus ga gagal gagas gak ganggu ganjal gantung geser gimana hal halang
  hambat harap hari harus hasil hendak hendaknya henti hingga ia ide ideal imbang info informasi ingin ini internal
  iring isu itu jadi jangka jauh jelas jelek jika jikalau kacau kaji kala kalau kalo kami kamu kapan karena kayak
  kayaknya ke keadaan kecewa kecil kecuali kegunaan kelak keluh kembali kembang kemudian kena kendala kerja ketemu
  ketika khawatir khusus kian kinerja kini kira kita klo komplain kondisi konteks krusial kualitas kuatir kurang lagi
  lah lain lalu lama lambat lancar lanjut layak lebih liat lihat lingkung macam mahal maka makin maksimal mana manajemen
  manfaat masa masalah masih masuk masukan mau memadai memang mendadak mendesak mendukung menguntungkan menurut mereka
  merugikan mesti mestinya mood mudah mulai muncul mungkin namun nanti nantinya negatif ngga nggak nilai ntar nya nyaman
  nyata oke oleh opsi optimal orang pada padan paksa paling pandang panjang pantas para parah pas pasar peluang pengen
  penting penuh performa perlu pernah pihak pikir pilih positif prioritas problem protes puas pun putus ragu rasa
  relevan rencana repot resiko ribet rintang risiko rubah rumit saat saja salah sampai sana sangat satu saya sdh
  seandainya sebab sebagaimana sebanding sebelum sebuah sedang sedia sedikit segala segera seharusnya seiring sekali
  sekarang sekiranya selama selanjutnya semestinya sempat semua senang sepadan sepakat seperti serius sesuai sesuatu
  sesudah setelah setuju sewaktu siapa signifikan sih sini situasi situasional soal solusi sreg strategi suasana suatu
  sudah suka sukses sulit sungguh supaya susah tak tampak tapi tdk telah temu tentang tentu tepat terhadap terlalu
  ternyata terpakai terserah tetapi tiba tidak tim timbang timbul tinjau toleransi tolerir total tren tuju tunggu tunjuk
  ubah udah ulang untuk urgen usang wacana wajar waktu wenang worth ya yakin yang yg zaman
`);

/** Stock phrases whose words, taken alone, could name something: `pay off` is vague, and `we get paid` is not. */
export const IDIOMS = [
  /(?:pay|pays|paying|paid) (?:off|for itself)|(?:move|moves|moving|moved) (?:on|forward)|trade offs?/,
  /(?:end|ends|ending|ended) up|(?:play|plays|played|crop|crops|cropped) (?:out|up)|(?:come|comes|came) to light/,
  /(?:in )?due course|of course|change course|down the (?:line|road)|(?:long|short|near) term|in the event/,
  /cross that bridge|out of date|what comes next|costs? (?=outweighs?|exceeds? (?:the )?benefits?)(?:exceeds?)?/,
  /(?<=things |something |anything |stuff |it )(?:breaks?|broke)|(?:worth|outweighs?) the costs?|^cancel(?:led|ed)?/,
];

/** Generic words that name something to check when they stand together, or take an affix. */
export const SPECIFICS = [
  /new (?:team|market|management|leadership)|(?:another|other) (?:team|market)|(?:review|project) (?:is|fails|stops)/,
  /pekerjaan|penilaian|pemilihan|pemasaran/,
];

/** What people type in place of a value, with hyphens for spaces. */
export const PLACEHOLDERS = wordSet(`
  na tbd tba tbc todo fixme wip none nil null nothing never no nope nada undefined unknown undecided unspecified empty
  blank pending later placeholder idk dunno permanent forever not-applicable not-yet not-sure not-set not-known
  not-decided not-specified not-defined none-yet nothing-yet no-idea do-not-know to-be-determined to-be-decided
  to-be-defined to-be-confirmed to-be-announced to-be-added to-be-done fill-in fill-me-in fill-this-in fill-in-later
  no-condition never-ever lorem-ipsum
  tidak tidak-ada tak-ada tdk-ada gak-ada ga-ada nggak-ada enggak-ada tiada belum belum-ada belum-tahu tidak-tahu
  belum-ditentukan belum-diisi belum-diputuskan akan-ditentukan tidak-pernah tak-pernah tidak-akan tidak-akan-pernah
  tidak-berlaku kosong nihil nanti menyusul selamanya
`);
