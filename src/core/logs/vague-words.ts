// Words that fit any decision. A word that can name something to check, such as `cost` or `user`, is left out.
import { wordSet } from '../text/words.ts';

/** English, without regular endings. */
export const ENGLISH = wordSet(`
  a ability able about above absolutely absurd acceptable accommodate accomplish accordance according accordingly
  achieve across actual adapt add adequate adjust advantage advantageous adverse adversity advertised advisable affair
  after again against agenda agree ahead aim align alignment all allow almost along already alter alternative always am
  ambiguity ambition amiss among ample an and annoy annoyance annoying another anticipate any anybody anymore anyone
  anything anytime anyway anywhere apart apparent appeal appealing appear appetite applicable apply appreciable approach
  appropriate appropriateness apt archaic are arise arisen arose around arrangement as aside aspect aspiration assess
  assessment assume assumption at atmosphere attain attitude attractive available away awful awkward awry back backdrop
  backfire bad badly barely barrier basically basis be bear became because become been before began begin behave behind
  being belief believe below beneficial benefit best better between beyond big bigger bit bloated blocker bored boring
  both bother bottleneck bring brittle broader brought bump burden burdensome business but by call calls came can cannot
  capable case catastrophic cause cease certain challenge challenging chance change chaos chaotic cheaper choice choose
  chose chosen circumstance circumstantial cleaner clear clearer clever climate clunky come comfortable compelling
  complain complaint complex complexity complicate complicated complication concern conclude conclusion condition
  confidence conflict confuse confusing confusion cons consensus consequence consider considerable consideration
  consistent constant constraint context contingent continual continue contribute control convenient convince convinced
  convincing cool cope correct costly could counterproductive crap crazy create crisis criteria criterion critical
  crucial cumbersome current data dated day debatable debate decent decide decision deem definitely degrade degree
  deliberation deliver demand demanding depend dependent depending deserve desirability desirable desire despite
  deteriorate determination determine detrimental development dictate did differ different difficult difficulty diminish
  direction disadvantage disagree disagreement disappoint disaster discover discovery discretion discuss discussion
  dislike displeased disruption dissatisfaction dissatisfied distract distraction disturbance do does doing done doubt
  doubtful down downside drag drama dramatic drastic drawback dread dubious dumb during dwindle dynamic each easier
  easily easy ecosystem effect effective effectiveness efficacy efficiency efficient effort either elegant else
  elsewhere emerge emergency encounter endeavor endeavour enjoy enough entail enthusiasm entire environment envision
  especially essential essentially evaluate evaluation even eventual ever every everybody everyone everything everywhere
  evidence evident evolve exceptional excess excessive exciting exist exorbitant expect expectation expected expensive
  experience extent external extraordinary extreme face fact factor fade fail failure fairly faith fall fallout false
  falter fancy far fashion favor favorable favored favour favourable favoured fear feasibility feasible fed feedback
  feel feeling felt figure finally find finding fine firm fit fitness fitting fizzle flaw flawed flop flounder focus
  folks foolish for force foresee forth forward found fragile frankly frequent friction from fruitful fruitless
  frustrate frustrating frustration fulfil fulfill full fundamental further futile future gain gave general generate
  genuine get give given glitch go goal goes going gone good got gotten gradual great greater greatly guess gut had
  hamper hand handy happen happier happy hard harder hardly hardship harm harmful has hassle hate have having headache
  healthy heart heavy held help helpful henceforth here hereafter hiccup highly hinder hindrance hint hit hitch hold
  honestly hope hoped horizon horrible how however huge hurdle hypothesis i idea ideal if imagine impact impede
  impediment implication importance important impose impossible impractical impression improve improvement in inadequate
  inappropriate inconvenience inconvenient incorrect increasingly indeed indicate indicated indication industry
  ineffective inefficient inelegant infeasible inferior info information initially initiative insight instead
  insufficient intend intent intention interesting interfere internal into intolerable introduce intuition invalid
  involve irrelevant irritate irritating is issue it its itself judge judgement judgment just justifiable justification
  justified justify keep kept kind kinda knew know knowledge known lack lacking lackluster lacklustre landscape large
  largely larger later lead leadership learn learning learnt least led legitimate less lessen lesson let liability like
  likely limitation little logic logical long longer look lose lost lot lousy made major make management manner many
  marginal marked markedly market massive match material matter mature may maybe me mean meaningful meaningless meantime
  mediocre meet meets meh merit mess messy met might mind minimal minor misalign misaligned misfortune misguided mishap
  mismatch misplaced mission mistake mistaken modern moment momentum mood moot more most mostly motivation much must my
  nearly neat necessarily necessary necessity need needless negative negligible never new nice nicer no nobody nor norm
  not notable nothing notice noticeable now nuisance objection objective observation observe obsolete obstacle obvious
  occasion occasional occur odd of off often ok okay old on once one onerous ongoing only onto onward onwards opinion
  opportune opportunity opt optimal option or organisation organization organizational originally other otherwise ought
  our ours ourselves out outcome outdated outgrow outgrown outlive outlook outstay outweigh over overall overcome
  overhead overkill overly overwhelm overwhelming pain painful pan particular particularly payoff pending people per
  perceive perform performance perhaps periodic permit persistent perspective persuade persuasive philosophy picture
  pile pivot place plan planned pleased plenty point pointless poor poorly pop pose positive possibility possible
  potential practical practicality practice predict prefer preferable preference preferred premise present pressure
  pretty prevail previously principle priority probable problem problematic produce productive productivity progress
  prohibitive project promise promising proper pros prospect prove proven provide prudent purpose pushback put quality
  question questionable quite quo radical ramification ran rather rational rationale reach reaction ready real
  realisation realise reality realization realize really reason reasonable reasoning reassess reassessment reception
  recognise recognize reconsider reconsideration recurring redundant reevaluate reevaluation reflection regard
  regardless regret regular relatively relevance relevant remain repeated repercussion require required requirement
  resistance respect result rethink rethought review revise revision revisit ridiculous right ripe risk riskier risky
  roadblock run safer said same satisfaction satisfactory satisfy saw say saying scale scenario scheme scope see seek
  seem seen sense senseless sensible sentiment serious seriously serve setback severe shaky shall shape shift shiny
  short shortcoming should show shown sick side sideways sign significance significant silly simple simpler since
  situation slow small smart smarter smooth snag so solid solution solve some somebody someday somehow someone something
  sometime sometimes somewhat somewhere soon sooner sort sought sound sour south special specific stage stagnate
  stakeholder stale stall stance stand start status stay still stop strain strange strategic strategy strength stress
  stressful strong stronger struggle stuck stuff stupid subject suboptimal subpar substantial succeed success successful
  such suck sudden suffer suffice sufficient suggest suit suitability suitable suitably suited superfluous superior
  suppose sure surface surprise surprising surroundings suspect sustainable symptom tactic take taken taxing tbd team
  tedious tell terrible than that the their them then there therefore thereof these they thing think thinking this those
  though thought thrive through thus till time timely timing tired tiresome tiring to told tolerable tolerate toll too
  took tool total tough toward towards track tradeoff trend tricky tried trouble troublesome true truly try turmoil turn
  ultimately unable unacceptable unanticipated unbearable uncertain uncertainty unclear uncomfortable unconvinced under
  undermine underperform understand understanding understood undertaking underwhelming undesirable undesired undue
  uneasy unexpected unfavorable unfavourable unfit unfold unforeseen unfounded unhappy unhealthy unhelpful unimpressed
  unintended unjustified unless unlike unlikely unmaintainable unmanageable unnecessary unneeded unpleasant
  unpredictable unproductive unreasonable unreliable unsatisfactory unsatisfied unsatisfying unsuccessful unsuitable
  unsure unsustainable untenable until unusual unviable unwanted unwell unwieldy unwise unworkable up upheaval upon
  upshot upside urge urgency us usability use useful usefulness useless utility valid valuable value vary vast very via
  viability viable vibe view vision wait wane want warrant warranted was waste wasteful way we weak weaker weakness
  weary weird well went were what whatever when whenever where whereby wherein wherever whether which whichever while
  whim who whoever why widely will wise wiser wish with within without wonder work workable world worry worse worsen
  worst worth worthiness worthless worthwhile worthy would wrinkle wrong yes yet yield you your
`);

/** Indonesian roots, with common informal spellings. */
export const INDONESIAN = wordSet(`
  ada adaptasi agak agar agenda aja akal akan akhirnya akibat aku akurat alami alasan alternatif amat ambisi ampuh ancam
  anda andai andaikan andal aneh anggap anggapan antara apa apabila apapun arah arti asal aspek asumsi atas atasan atasi
  atau awal bagaimana bagaimanapun bagi bagus bahas bahaya baik bakal balik banget bantu banyak baru batal bawa beban
  beberapa beda begini begitu belum benar bener beneran berantakan berarti berat beres berganti berguna beri berjalan
  berlaku bermanfaat bersama besar betul biar biarpun biasa bijak bijaksana bikin bila bilamana bingung bisa bisnis
  boleh boros bosan buat bukan bukti buntu buruk butuh canggih capai capek cara cemas cita cocok cukup cuma curiga
  dahulu dalam dampak dan dapat dari darurat data datang deh dekat demikian dengan depan desak dgn di dia diminta
  dimungkinkan dinamika dinamis dipakai diskusi diuntungkan dong drastis duga dugaan dulu efek efektif efisien
  ekspektasi eksternal ekstrem emang emangnya enggak entah entar evaluasi faedah fakta faktor fatal fokus ga gagal gagas
  gak gampang ganggu ganjal gantung gawat gejala genting geser gimana gini gitu hadap hal halang haluan hambat hampir
  hanya harap hari harus hasil hati hemat hendak hendaknya henti hingga ia ide ideal iklim imbang imbas implikasi
  indikasi info informasi ingin ini internal iring istimewa isu itu jadi jadinya jangka jauh jelas jelek jenuh jika
  jikalau jitu jua juga justru kacau kadang kaji kala kalau kalian kalo kami kamu kancah kapan karena kayak kayaknya
  kayanya ke keadaan keberatan kecewa kecil kecuali kegunaan kelak kelihatan keliru kelola keluh kembali kembang
  kemudian kena kenal kendala kendor kepercayaan kerja kesal keseluruhan ketahuan ketemu ketika ketinggalan khawatir
  khusus kian kinerja kini kira kiranya kita klo klop kok komplain kompleks kondisi konsekuensi konsisten konteks
  koreksi krisis kritik krusial kualitas kuat kuatir kurang kurangnya lagi lah lain laksana lalu lama lambat lancar
  langkah lanjut lawan layak lebih lebihnya lelah lemah liat lihat lingkung logis luar lumayan macam mahal maju maka
  makin maksimal maksud malah malas males mampu mana manajemen mandek manfaat manjur mantap masa masalah masih masing
  masuk masukan mau melenceng meleset memadai memang mempan menarik mendadak mendesak mendukung mengerti menguntungkan
  mentok menurut mereka merugikan meski meskipun mesti mestinya metode minat misi mood muak mubazir mudah mudarat
  mudharat mufakat mulai mulus mumet mumpuni muncul mundur mungkin musyawarah nampak namun nanti nantinya negatif ngga
  nggak niat nilai ntar nya nyaman nyaris nyata nyatanya oke oleh opsi optimal orang orientasi pada padan paham paksa
  paling pandang pandangan panjang pantas para parah pas pasar payah pelik peluang pendapat pengaruh pengen penolakan
  penting penuh percaya percuma performa perkiraan perlu pernah pihak pikir pilih positif praktek praktik praktis
  prediksi prinsip prioritas problem produktif protes puas pun pusing putus ragam ragu rancu rasa rasional rawan reaksi
  realisasi realistis realita realitas relatif relevan rembuk rencana repot resah resiko respon respons revisi ribet
  ringan rintang risau risiko riskan rubah rugikan ruginya rumit runyam rupa rupanya saat sadar sahih saja salah sampai
  samping sana sangat sanggup saran sasaran satu saya sdh seandainya sebab sebagai sebagaimana sebagian sebaiknya sebal
  sebaliknya sebanding sebelum sebenarnya sebuah secara sedang sedemikian sederhana sedia sedikit segala segera segi
  segitu seharusnya sehingga seiring sejalan sekadar sekali sekalipun sekarang sekedar sekiranya selalu selama
  selanjutnya selaras selera selesaikan seluruh semacam semangat semestinya sempat semua semula senang sendiri sepadan
  sepakat seperti sepertinya serasi sering serius serupa sesuai sesuaikan sesuatu sesudah setelah setiap setuju sewaktu
  sia siapa signifikan sih simpang simpel sini sisi situasi situasional soal solusi sreg stabil stagnan strategi suasana
  suatu sudah sudahlah suka sukar sukses sulit sungguh supaya susah tadi tahan tahu tak tampak tampaknya tanggap
  tanggung tanpa tantang tapi tau tdk telah temu tentang tentu tepat terap terasa terhadap terlalu ternyata terpakai
  terserah tertentu terus tetapi tiap tiba tidak tim timbang timbul tindak tinjau toleransi tolerir total tren tuju
  tunggu tunjuk ubah udah udahan ulang umpan umum unggul unsur untuk untungnya upaya urgen usang usul usulan valid visi
  wacana wajar waktu walau walaupun wenang worth wujud ya yakin yang yg zaman
`);

/** Stock phrases whose words, taken alone, could name something: `pay off` is vague, and `we get paid` is not. */
export const IDIOMS = [
  /(?:pay|pays|paying|paid) (?:off|for itself)|(?:move|moves|moving|moved) (?:on|forward)|trade offs?/,
  /(?:end|ends|ending|ended) up|(?:play|plays|played|crop|crops|cropped) (?:out|up)|(?:come|comes|came) to light/,
  /(?:in )?due course|of course|change course|down the (?:line|road)|(?:long|short|near) term|in the event/,
  /cross that bridge|out of date|what comes next|second thoughts?|status quo|(?:live|lives|living) up|to maintain/,
  /costs? (?:outweighs?|exceeds?)(?= (?:the )?benefits?)|(?:worth|outweighs?) the costs?|(?:the|our) numbers/,
  /(?<=thing |things |stuff |it )(?:breaks?|broke|hurts?)|(?<=wrong |bad |right )move|^cancel(?:led|ed)?/,
];

/** Generic words that name something to check when they stand together, or take an affix. */
export const SPECIFICS = [
  /new (?:team|market|management|leadership)|(?:another|other) (?:team|market)|(?:review|project) (?:is|fails|stops)/,
  /data (?:is|was|gets) lost|masa berlaku(?:nya)?|pekerjaan|penilaian|pemilihan|pemasaran/,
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
