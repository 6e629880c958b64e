# What scripts/make-book-names.ts takes from its source, and what it changes there. All of this is model-labelled.
#
#   source     the source's code for the language
#   prints     the mark before a verse, if not a colon. `comma: true` lets one be typed where it is not printed.
#   list       the mark between verses, if not a comma; `semicolon` is that between chapters
#   stop       whether a book's number has a full stop: 1. Mose
#   printed    names for the cards, where the source's are poor: some by id, or all 66 in order
#   psalm      the name of one Psalm
#   corners    the abbreviations of the New Testament, for Logos 66
#   add        names for a book, which no other book then has unless it is given them here too
#   drop       names that are wrong, or that readers take for another book
#   ordinals   further words for first, second and so on; `fillers` are words that add nothing to a name
#   words      further words for chapter, verse, to and and
af:
  source: afr
  psalm: Psalm
  corners: Matt Mark Luk Joh Hand Rom 1Kor 2Kor Gal Ef Fil Kol 1Tess 2Tess 1Tim 2Tim Tit Filem Heb Jak 1Pet 2Pet 1Joh 2Joh 3Joh Jud Op
  ordinals: [eerste, tweede, derde]
  words: { chapter: hoofstuk, verse: vers, to: tot, and: en }
ar:
  source: ara
  list: "،"
  semicolon: "؛"
  printed: >-
    التكوين, الخروج, اللاويين, العدد, التثنية, يشوع, القضاة, راعوث, صموئيل الأول, صموئيل الثاني, الملوك الأول,
    الملوك الثاني, أخبار الأيام الأول, أخبار الأيام الثاني, عزرا, نحميا, أستير, أيوب, المزامير, الأمثال, الجامعة,
    نشيد الأنشاد, إشعياء, إرميا, مراثي إرميا, حزقيال, دانيال, هوشع, يوئيل, عاموس, عوبديا, يونان, ميخا, ناحوم, حبقوق,
    صفنيا, حجي, زكريا, ملاخي, متى, مرقس, لوقا, يوحنا, أعمال الرسل, رومية, كورنثوس الأولى, كورنثوس الثانية, غلاطية,
    أفسس, فيلبي, كولوسي, تسالونيكي الأولى, تسالونيكي الثانية, تيموثاوس الأولى, تيموثاوس الثانية, تيطس, فليمون,
    العبرانيين, يعقوب, بطرس الأولى, بطرس الثانية, يوحنا الأولى, يوحنا الثانية, يوحنا الثالثة, يهوذا, رؤيا يوحنا
  psalm: مزمور
  corners: مت مر لو يو أع رو 1كو 2كو غل أف في كو 1تس 2تس 1تي 2تي تي فل عب يع 1بط 2بط 1يو 2يو 3يو يه رؤ
  add:
    {
      Exod: خروج,
      Lev: لاويين,
      Num: عدد,
      Judg: قضاة,
      1Kgs: 1 ملوك,
      2Kgs: 2 ملوك,
      1Chr: 1 أخبار,
      2Chr: 2 أخبار,
      Eccl: جامعة,
      Ps: مزامير,
      Acts: أعمال,
      1Cor: 1 كورنثوس,
      2Cor: 2 كورنثوس,
      1Thess: 1 تسالونيكي,
      2Thess: 2 تسالونيكي,
      1Tim: 1 تيموثاوس,
      2Tim: 2 تيموثاوس,
      Heb: عبرانيين,
      1Pet: 1 بطرس,
      2Pet: 2 بطرس,
      1John: 1 يوحنا,
      2John: 2 يوحنا,
      3John: 3 يوحنا,
      Rev: رؤيا,
      Phil: فل,
      Phlm: فل,
    }
  drop: ف|فيل
  fillers: سفر|إنجيل|رسالة|الرسالة|بولس|الرسول|القديس|إلى|أهل|اللاهوتي
  words: { chapter: إصحاح|الإصحاح, verse: الآية }
bg:
  source: bul
  comma: true
  printed:
    {
      Josh: Исус Навин,
      Ezek: Езекиил,
      Jonah: Йона,
      1Pet: 1 Петър,
      2Pet: 2 Петър,
      1John: 1 Йоан,
      2John: 2 Йоан,
      3John: 3 Йоан,
      Acts: Деяния,
    }
  corners: Мат Марк Лука Йоан Деян Рим 1Кор 2Кор Гал Еф Фил Кол 1Сол 2Сол 1Тим 2Тим Тит Флм Евр Як 1Пет 2Пет 1Йн 2Йн 3Йн Юда Откр
  drop: Апостол
  words: { verse: стих }
cs:
  source: ces
  prints: ","
  stop: true
  printed:
    {
      1Sam: 1 Samuelova,
      2Sam: 2 Samuelova,
      1Tim: 1 Timoteovi,
      2Tim: 2 Timoteovi,
      Titus: Titovi,
      Phlm: Filemonovi,
      1Pet: 1 Petrův,
      2Pet: 2 Petrův,
      1John: 1 Janův,
      2John: 2 Janův,
      3John: 3 Janův,
    }
  words: { verse: verš }
da:
  source: dan
  prints: ","
  stop: true
  printed:
    {
      Josh: Josva,
      Judg: Dommerbogen,
      1Sam: 1 Samuelsbog,
      2Sam: 2 Samuelsbog,
      Mic: Mika,
      Zeph: Sefanias,
      Acts: Apostlenes Gerninger,
      Rom: Romerbrevet,
      1Cor: 1 Korintherbrev,
      2Cor: 2 Korintherbrev,
      Gal: Galaterbrevet,
      Eph: Efeserbrevet,
      Phil: Filipperbrevet,
      Col: Kolossenserbrevet,
      1Tim: 1 Timotheus,
      2Tim: 2 Timotheus,
      Heb: Hebræerbrevet,
    }
de:
  source: deu
  prints: ","
  stop: true
  printed: { Job: Hiob, Ezek: Hesekiel, Jas: Jakobus }
  add:
    {
      John: Jh,
      Rom: Römerbrief,
      1Cor: 1 Korintherbrief,
      2Cor: 2 Korintherbrief,
      Gal: Galaterbrief,
      Eph: Epheserbrief,
      Phil: Philipperbrief,
      Col: Kolosserbrief,
      Heb: Hebräerbrief,
      Rev: Off|Apk,
    }
  fillers: das|der|die|des|buch|brief|an|evangelium|nach
el:
  source: ell
  comma: true
  printed: >-
    Γένεση, Έξοδος, Λευιτικό, Αριθμοί, Δευτερονόμιο, Ιησούς του Ναυή, Κριτές, Ρουθ, Α΄ Σαμουήλ, Β΄ Σαμουήλ, Α΄ Βασιλέων,
    Β΄ Βασιλέων, Α΄ Χρονικών, Β΄ Χρονικών, Έσδρας, Νεεμίας, Εσθήρ, Ιώβ, Ψαλμοί, Παροιμίες, Εκκλησιαστής, Άσμα Ασμάτων,
    Ησαΐας, Ιερεμίας, Θρήνοι, Ιεζεκιήλ, Δανιήλ, Ωσηέ, Ιωήλ, Αμώς, Αβδιού, Ιωνάς, Μιχαίας, Ναούμ, Αββακούμ, Σοφονίας,
    Αγγαίος, Ζαχαρίας, Μαλαχίας, Ματθαίος, Μάρκος, Λουκάς, Ιωάννης, Πράξεις, Ρωμαίους, Α΄ Κορινθίους, Β΄ Κορινθίους,
    Γαλάτες, Εφεσίους, Φιλιππησίους, Κολοσσαείς, Α΄ Θεσσαλονικείς, Β΄ Θεσσαλονικείς, Α΄ Τιμόθεο, Β΄ Τιμόθεο, Τίτο,
    Φιλήμονα, Εβραίους, Ιακώβου, Α΄ Πέτρου, Β΄ Πέτρου, Α΄ Ιωάννου, Β΄ Ιωάννου, Γ΄ Ιωάννου, Ιούδα, Αποκάλυψη
  psalm: Ψαλμός
  corners: Μτ Μκ Λκ Ιω Πρξ Ρωμ 1Κορ 2Κορ Γαλ Εφ Φιλ Κολ 1Θεσ 2Θεσ 1Τιμ 2Τιμ Τιτ Φλμ Εβρ Ιακ 1Πε 2Πε 1Ιω 2Ιω 3Ιω Ιδ Απ
  add:
    {
      1Sam: Α΄ Βασιλειών|Α΄ Βασ,
      2Sam: Β΄ Βασιλειών|Β΄ Βασ,
      1Kgs: Γ΄ Βασιλειών|Βασιλειών Γ΄|Α΄ Βασ,
      2Kgs: Δ΄ Βασιλειών|Β΄ Βασ,
      1Chr: Α΄ Παραλειπομένων,
      2Chr: Β΄ Παραλειπομένων,
      John: Ιωάννη|Ιωάννου|Ιωάν,
      1John: Α΄ Ιωάννη,
      2John: Β΄ Ιωάννη,
      3John: Γ΄ Ιωάννη,
      1Cor: Κορινθίους Α΄,
      2Cor: Κορινθίους Β΄,
      1Thess: Θεσσαλονικείς Α΄,
      2Thess: Θεσσαλονικείς Β΄,
    }
  # The source joins the parts of its titles wrongly: it has "προς" for a number, and mixes two alphabets.
  drop: Προσ\.? (?:Σαμ|Βασ|Χρ|Ιω|Πε|Προσ|Παρ).*|Προσ\.? (?:Κορ|Θεσ|Τιμ|.\P{L}*)|.\P{L}+.\P{L}*|Βασιλειων Βασ|Ή .*|.*[a-z].*
  ordinals: [α|a|πρώτη, β|b|δεύτερη, γ|τρίτη, δ]
  fillers: κατά|προς|το|ευαγγέλιο|ευαγγέλιον|επιστολή
  words: { chapter: κεφάλαιο|κεφ, verse: στίχος|στίχοι|εδάφιο, and: και }
fi:
  source: fin
  comma: true
  stop: true
  printed: >-
    1 Mooseksen kirja, 2 Mooseksen kirja, 3 Mooseksen kirja, 4 Mooseksen kirja, 5 Mooseksen kirja, Joosua, Tuomarien kirja, Ruut,
    1 Samuelin kirja, 2 Samuelin kirja, 1 Kuninkaiden kirja, 2 Kuninkaiden kirja, 1 Aikakirja, 2 Aikakirja, Esra, Nehemia, Ester,
    Job, Psalmit, Sananlaskut, Saarnaaja, Laulujen laulu, Jesaja, Jeremia, Valitusvirret, Hesekiel, Daniel, Hoosea, Joel, Aamos,
    Obadja, Joona, Miika, Nahum, Habakuk, Sefanja, Haggai, Sakarja, Malakia, Matteus, Markus, Luukas, Johannes, Apostolien teot,
    Roomalaiskirje, 1 Korinttilaiskirje, 2 Korinttilaiskirje, Galatalaiskirje, Efesolaiskirje, Filippiläiskirje, Kolossalaiskirje,
    1 Tessalonikalaiskirje, 2 Tessalonikalaiskirje, 1 Timoteuskirje, 2 Timoteuskirje, Kirje Titukselle, Kirje Filemonille,
    Heprealaiskirje, Jaakobin kirje, 1 Pietarin kirje, 2 Pietarin kirje, 1 Johanneksen kirje, 2 Johanneksen kirje,
    3 Johanneksen kirje, Juudaksen kirje, Ilmestyskirja
  words: { verse: jae }
fr:
  source: fra
  prints: "."
  comma: true
  psalm: Psaume
  corners: Mt Mc Lc Jn Ac Rm 1Co 2Co Ga Ép Ph Col 1Th 2Th 1Tm 2Tm Tt Phm Hé Jc 1P 2P 1Jn 2Jn 3Jn Jude Ap
  add: { Eccl: Qo }
  drop: Phl
  fillers: le|la|les|l|de|des|du|d|aux|à|livre|évangile|selon|épître|lettre|saint|st
  words: { to: à|au, and: et }
hr:
  source: hrv
  prints: ","
  stop: true
  printed:
    {
      Judg: Suci,
      1Sam: 1 Samuelova,
      2Sam: 2 Samuelova,
      1Kgs: 1 Kraljevima,
      2Kgs: 2 Kraljevima,
      1Chr: 1 Ljetopisa,
      2Chr: 2 Ljetopisa,
    }
  words: { verse: redak|stih }
he:
  source: heb
  printed:
    {
      1Sam: שמואל א׳,
      2Sam: שמואל ב׳,
      1Kgs: מלכים א׳,
      2Kgs: מלכים ב׳,
      1Chr: דברי הימים א׳,
      2Chr: דברי הימים ב׳,
      Matt: מתי,
      Mark: מרקוס,
      Luke: לוקס,
      John: יוחנן,
      Rom: רומים,
      1Cor: קורינתים א׳,
      2Cor: קורינתים ב׳,
      Gal: גלטים,
      Eph: אפסים,
      Phil: פיליפים,
      Col: קולוסים,
      1Thess: תסלוניקים א׳,
      2Thess: תסלוניקים ב׳,
      1Tim: טימותיאוס א׳,
      2Tim: טימותיאוס ב׳,
      Titus: טיטוס,
      Phlm: פילימון,
      Heb: עברים,
      Jas: יעקב,
      1Pet: פטרוס א׳,
      2Pet: פטרוס ב׳,
      1John: יוחנן א׳,
      2John: יוחנן ב׳,
      3John: יוחנן ג׳,
      Jude: יהודה,
      Rev: התגלות,
    }
  corners: מתי מרק׳ לוקס יוח׳ מה״ש רומ׳ קור״א קור״ב גלט׳ אפס׳ פיל׳ קול׳ תס״א תס״ב טימ״א טימ״ב טיט׳ פילמ׳ עבר׳ יעקב פט״א פט״ב יוח״א יוח״ב יוח״ג יהודה התג׳
  add: { Ps: תהלים }
  drop: .*[a-z].*|אסתר, .*
  words: { verse: פסוק|פסוקים }
hi:
  source: hin
  printed: { Gen: उत्पत्ति, Deut: व्यवस्थाविवरण, 1Kgs: 1 राजाओं, 2Kgs: 2 राजाओं, Neh: नहेम्याह, Rev: प्रकाशितवाक्य }
  corners: मत्ती मर लूका यूह प्रेरि रोम 1कुरि 2कुरि गला इफि फिलि कुलु 1थिस्स 2थिस्स 1तीमु 2तीमु तीतु फिले इब्रा याकू 1पत 2पत 1यूह 2यूह 3यूह यहूदा प्रका
  drop: .*[a-z].*|प्र\. .|फले
  words: { chapter: अध्याय, verse: पद, to: से, and: और }
ht:
  source: hat
  printed: { Obad: Abdyas, Nah: Nawoum, 1Pet: 1 Pyè, 2Pet: 2 Pyè }
  corners: Mat Mak Lik Jan Tr Ròm 1Kor 2Kor Gal Ef Fil Kol 1Tes 2Tes 1Tim 2Tim Tit Filem Eb Jak 1Pyè 2Pyè 1Jan 2Jan 3Jan Jid Rev
  drop: Ez
  words: { chapter: chapit }
hu:
  source: hun
  prints: ","
  printed: >-
    1 Mózes, 2 Mózes, 3 Mózes, 4 Mózes, 5 Mózes, Józsué, Bírák, Ruth, 1 Sámuel, 2 Sámuel, 1 Királyok, 2 Királyok, 1 Krónikák,
    2 Krónikák, Ezsdrás, Nehémiás, Eszter, Jób, Zsoltárok, Példabeszédek, Prédikátor, Énekek éneke, Ézsaiás, Jeremiás,
    Jeremiás siralmai, Ezékiel, Dániel, Hóseás, Jóel, Ámósz, Abdiás, Jónás, Mikeás, Náhum, Habakuk, Zofóniás, Haggeus, Zakariás,
    Malakiás, Máté, Márk, Lukács, János, Apostolok cselekedetei, Róma, 1 Korinthus, 2 Korinthus, Galata, Efezus, Filippi, Kolossé,
    1 Thesszalonika, 2 Thesszalonika, 1 Timóteus, 2 Timóteus, Titusz, Filemon, Zsidók, Jakab, 1 Péter, 2 Péter, 1 János, 2 János,
    3 János, Júdás, Jelenések
  psalm: Zsoltárok
  corners: Mt Mk Lk Jn ApCsel Róm 1Kor 2Kor Gal Ef Fil Kol 1Tessz 2Tessz 1Tim 2Tim Tit Filem Zsid Jak 1Pt 2Pt 1Jn 2Jn 3Jn Júd Jel
  drop: Jo
id:
  source: ind
  comma: true
  printed: { Joel: Yoel }
  drop: Yn|\d Ezra
  fillers: kitab|injil|surat
  words: { and: dan }
it:
  source: ita
  prints: ","
  printed: { Eccl: Ecclesiaste, Gal: Galati, Phlm: Filemone }
  add: { Gen: Gn, Jonah: Gn }
  drop: Gio|Fi|Ac|Ad
  fillers: il|la|di|degli|a|ai|agli|libro|vangelo|lettera|san
ja:
  source: jpn
  # The full titles of the letters are too long for a card.
  printed:
    {
      Ps: 詩編,
      Acts: 使徒言行録,
      Rom: ローマ,
      1Cor: 一コリント,
      2Cor: 二コリント,
      Gal: ガラテヤ,
      Eph: エフェソ,
      Phil: フィリピ,
      Col: コロサイ,
      1Thess: 一テサロニケ,
      2Thess: 二テサロニケ,
      1Tim: 一テモテ,
      2Tim: 二テモテ,
      Titus: テトス,
      Phlm: フィレモン,
      Heb: ヘブライ,
      Jas: ヤコブ,
      1Pet: 一ペトロ,
      2Pet: 二ペトロ,
      1John: 一ヨハネ,
      2John: 二ヨハネ,
      3John: 三ヨハネ,
      Jude: ユダ,
      Rev: 黙示録,
    }
  psalm: 詩編
  corners: マタ マコ ルカ ヨハ 使 ロマ 1コリ 2コリ ガラ エフェ フィリ コロ 1テサ 2テサ 1テモ 2テモ テト フィレ ヘブ ヤコ 1ペト 2ペト 1ヨハ 2ヨハ 3ヨハ ユダ 黙
  add:
    {
      1Cor: 第一コリント|コリント第一,
      2Cor: 第二コリント|コリント第二,
      1John: 第一ヨハネ|ヨハネ第一,
      2John: 第二ヨハネ|ヨハネ第二,
      3John: 第三ヨハネ|ヨハネ第三,
    }
  words: { chapter: 編|篇, to: から }
ko:
  source: kor
  printed:
    {
      1Sam: 사무엘상,
      2Sam: 사무엘하,
      1Kgs: 열왕기상,
      2Kgs: 열왕기하,
      Matt: 마태복음,
      Mark: 마가복음,
      Luke: 누가복음,
      John: 요한복음,
      1Cor: 고린도전서,
      2Cor: 고린도후서,
      1Thess: 데살로니가전서,
      2Thess: 데살로니가후서,
      1Tim: 디모데전서,
      2Tim: 디모데후서,
      1Pet: 베드로전서,
      2Pet: 베드로후서,
      1John: 요한일서,
      2John: 요한이서,
      3John: 요한삼서,
    }
  corners: 마 막 눅 요 행 롬 고전 고후 갈 엡 빌 골 살전 살후 딤전 딤후 딛 몬 히 약 벧전 벧후 요일 요이 요삼 유 계
  add: { Rev: 계시록 }
  drop: 본|에스
  words: { chapter: 편 }
nb:
  source: nor
  prints: ","
  stop: true
  printed: { Prov: Ordspråkene }
  drop: Ac
nl:
  source: nld
  comma: true
  printed: { 1Cor: 1 Korintiërs, 2Cor: 2 Korintiërs }
  add: { Ezek: Ez }
  drop: Js|.*\d\.? Ko
  fillers: het|de|van|aan|boek|brief|evangelie|volgens
  words: { to: tot|t/m }
pl:
  source: pol
  prints: ","
  printed:
    {
      Gen: Rodzaju,
      Exod: Wyjścia,
      Lev: Kapłańska,
      Num: Liczb,
      Deut: Powtórzonego Prawa,
      1Sam: 1 Samuela,
      2Sam: 2 Samuela,
      Job: Hioba,
      Prov: Przysłów,
      Eccl: Koheleta,
      Lam: Lamentacje,
      Hab: Habakuka,
      Matt: Mateusza,
      Mark: Marka,
      Luke: Łukasza,
      John: Jana,
      1Cor: 1 Koryntian,
      2Cor: 2 Koryntian,
      Gal: Galacjan,
      Eph: Efezjan,
      Phil: Filipian,
      Col: Kolosan,
      1Thess: 1 Tesaloniczan,
      2Thess: 2 Tesaloniczan,
      Heb: Hebrajczyków,
      Rev: Apokalipsa,
    }
  fillers: księga|księgi|ks|ewangelia|ew|według|wg|św|list|do
pt:
  source: por
  comma: true
  printed:
    {
      Deut: Deuteronômio,
      Song: Cântico dos Cânticos,
      Lam: Lamentações,
      Hos: Oseias,
      Mic: Miqueias,
      Phlm: Filemom,
      Rev: Apocalipse,
    }
  corners: Mt Mc Lc Jo At Rm 1Co 2Co Gl Ef Fp Cl 1Ts 2Ts 1Tm 2Tm Tt Fm Hb Tg 1Pe 2Pe 1Jo 2Jo 3Jo Jd Ap
  add: { Job: Jó }
  fillers: o|de|do|dos|a|aos|livro|evangelho|epístola|carta|são
  words: { and: e }
ro:
  source: ron
  comma: true
  printed:
    {
      Deut: Deuteronomul,
      1Kgs: 1 Împărați,
      2Kgs: 2 Împărați,
      Prov: Proverbele,
      Eccl: Eclesiastul,
      Lam: Plângerile lui Ieremia,
      Titus: Tit,
    }
  corners: Mat Marc Luca Ioan Fapte Rom 1Cor 2Cor Gal Efes Filip Col 1Tes 2Tes 1Tim 2Tim Tit Filim Evr Iac 1Pet 2Pet 1Ioan 2Ioan 3Ioan Iuda Apoc
  # Orthodox Bibles count four books of Kings, and Catholic ones two.
  add:
    {
      1Sam: 1 Regi|1 Regilor|1 Rg,
      2Sam: 2 Regi|2 Regilor|2 Rg,
      1Kgs: 1 Regi|1 Regilor|1 Rg,
      2Kgs: 2 Regi|2 Regilor|2 Rg,
    }
  words: { and: și }
ru:
  source: rus
  comma: true
  printed:
    {
      1Sam: 1 Царств,
      2Sam: 2 Царств,
      1Kgs: 3 Царств,
      2Kgs: 4 Царств,
      1Chr: 1 Паралипоменон,
      2Chr: 2 Паралипоменон,
      Josh: Иисус Навин,
      Job: Иов,
      Song: Песнь песней,
      Isa: Исаия,
      Jer: Иеремия,
      Ezek: Иезекииль,
      Dan: Даниил,
      Hos: Осия,
      Joel: Иоиль,
      Amos: Амос,
      Obad: Авдий,
      Jonah: Иона,
      Mic: Михей,
      Nah: Наум,
      Hab: Аввакум,
      Zeph: Софония,
      Hag: Аггей,
      Zech: Захария,
      Mal: Малахия,
      Ezra: Ездра,
      Neh: Неемия,
      Matt: Матфея,
      Mark: Марка,
      Luke: Луки,
      John: Иоанна,
      Rev: Откровение,
    }
  corners: Мф Мк Лк Ин Деян Рим 1Кор 2Кор Гал Еф Флп Кол 1Фес 2Фес 1Тим 2Тим Тит Флм Евр Иак 1Пет 2Пет 1Ин 2Ин 3Ин Иуд Откр
  add:
    {
      John: Иоанн|Иоан,
      Eccl: Еккл,
      Acts: Деяния апостолов|Деяния святых апостолов,
      Rev: Апокалипсис|Откровение Иоанна Богослова,
    }
  drop: Мудр
  ordinals: [первое|первая|1ое|1ая, второе|вторая|2ое|2ая, третье|третья, четвёртая]
  fillers: книга|пророка|евангелие|от|послание|к|е|я|ое|ая
  words: { chapter: глава, verse: ст }
sk:
  source: slk
  prints: ","
  stop: true
  printed: { Jas: Jakub, Jude: Júda }
  fillers: kniha|k|list|evanjelium|podľa
  words: { chapter: kapitola, verse: verš }
sv:
  source: swe
  comma: true
  printed:
    {
      Gen: 1 Moseboken,
      Exod: 2 Moseboken,
      Lev: 3 Moseboken,
      Num: 4 Moseboken,
      Deut: 5 Moseboken,
      Song: Höga visan,
      Hag: Haggai,
    }
  words: { verse: vers }
sw:
  source: swa
  comma: true
  printed:
    {
      Lev: Mambo ya Walawi,
      Deut: Kumbukumbu la Torati,
      1Sam: 1 Samweli,
      2Sam: 2 Samweli,
      Job: Ayubu,
      Prov: Mithali,
      Song: Wimbo Ulio Bora,
      John: Yohana,
      Acts: Matendo ya Mitume,
      Rom: Warumi,
    }
  corners: Mt Mk Lk Yn Mdo Rum 1Kor 2Kor Gal Efe Flp Kol 1The 2The 1Tim 2Tim Tit Flm Ebr Yak 1Pet 2Pet 1Yoh 2Yoh 3Yoh Yud Ufu
  words: { verse: mstari }
th:
  source: tha
  printed: { Ps: สดุดี }
  psalm: สดุดี
  corners: มธ มก ลก ยน กจ รม 1คร 2คร กท อฟ ฟป คส 1ธส 2ธส 1ทธ 2ทธ ทต ฟม ฮบ ยก 1ปต 2ปต 1ยน 2ยน 3ยน ยด วว
  add: { Ps: สดด, Job: ยบ, Jas: ยบ }
  words: { verse: ข้อ|ข้อที่, to: ถึง }
tl:
  source: tgl
  comma: true
  printed:
    {
      1Chr: 1 Cronica,
      2Chr: 2 Cronica,
      Ps: Mga Awit,
      Prov: Mga Kawikaan,
      Rom: Roma,
      Gal: Galacia,
      Eph: Efeso,
      Phil: Filipos,
      Col: Colosas,
      Heb: Hebreo,
      Song: Awit ni Solomon,
    }
  psalm: Awit
  corners: Mt Mc Lu Jn Gw Ro 1Cor 2Cor Ga Ef Fil Col 1Tes 2Tes 1Tim 2Tim Tito Flm Heb San 1Ped 2Ped 1Jn 2Jn 3Jn Jud Pah
  drop: Co|Ju
  fillers: ang|mga|taga|aklat|sulat|sa|kay
  words: { chapter: kabanata, verse: talata, to: hanggang }
tr:
  source: tur
  stop: true
  printed: { Lev: Levililer, Judg: Hâkimler, Lam: Ağıtlar, Hos: Hoşea }
  psalm: Mezmur
  add: { Deut: Tesniye }
  drop: .+ncil.?
uk:
  source: ukr
  comma: true
  printed: >-
    Буття, Вихід, Левит, Числа, Повторення Закону, Ісус Навин, Суддів, Рут, 1 Самуїла, 2 Самуїла, 1 Царів, 2 Царів, 1 Хронік,
    2 Хронік, Ездра, Неемія, Естер, Йов, Псалми, Приповісті, Екклезіяст, Пісня над піснями, Ісая, Єремія, Плач Єремії, Єзекіїль,
    Даниїл, Осія, Йоїл, Амос, Овдій, Йона, Михей, Наум, Авакум, Софонія, Огій, Захарія, Малахія, Матвія, Марка, Луки, Івана, Дії,
    Римлян, 1 Коринтян, 2 Коринтян, Галатів, Ефесян, Филип’ян, Колосян, 1 Солунян, 2 Солунян, 1 Тимофія, 2 Тимофія, Тита,
    Филимона, Євреїв, Якова, 1 Петра, 2 Петра, 1 Івана, 2 Івана, 3 Івана, Юди, Об’явлення
  psalm: Псалом
  corners: Мт Мр Лк Ів Дії Рим 1Кор 2Кор Гал Еф Флп Кол 1Сол 2Сол 1Тим 2Тим Тит Флм Євр Як 1Пет 2Пет 1Ів 2Ів 3Ів Юд Об
  add: { John: Іван }
  drop: .*[a-z].*|Буг
  ordinals: [і, іі, ііі]
  fillers: книга|пророка|євангеліє|євангелія|від|послання|до|св|апостола|павла|а|е|ше|ге|тє
vi:
  source: vie
  comma: true
  printed:
    {
      Gen: Sáng Thế Ký,
      Exod: Xuất Ê-díp-tô Ký,
      Lev: Lê-vi Ký,
      Num: Dân Số Ký,
      Deut: Phục Truyền Luật Lệ Ký,
      Judg: Các Quan Xét,
      1Chr: I Sử Ký,
      2Chr: II Sử Ký,
      Ezra: E-xơ-ra,
      Prov: Châm Ngôn,
      Eccl: Truyền Đạo,
      Song: Nhã Ca,
      Lam: Ca Thương,
      Acts: Công Vụ,
    }
  corners: Mat Mác Lu Gi Công Rô 1Cô 2Cô Gal Êph Phil Côl 1Tê 2Tê 1Ti 2Ti Tít Plm Hê Gia 1Phi 2Phi 1Gi 2Gi 3Gi Giu Khải
  # "Ga" is Galatians to Protestants, and John to Catholics.
  add: { John: Ga, Gal: Ga }
  drop: I-sa|Giô|Giáo huấn|Giáo
  words: { chapter: đoạn, verse: câu, to: đến }
zh-Hans:
  source: zho
  printed: >-
    创世记, 出埃及记, 利未记, 民数记, 申命记, 约书亚记, 士师记, 路得记, 撒母耳记上, 撒母耳记下, 列王纪上, 列王纪下, 历代志上, 历代志下,
    以斯拉记, 尼希米记, 以斯帖记, 约伯记, 诗篇, 箴言, 传道书, 雅歌, 以赛亚书, 耶利米书, 耶利米哀歌, 以西结书, 但以理书, 何西阿书, 约珥书,
    阿摩司书, 俄巴底亚书, 约拿书, 弥迦书, 那鸿书, 哈巴谷书, 西番雅书, 哈该书, 撒迦利亚书, 玛拉基书, 马太福音, 马可福音, 路加福音, 约翰福音,
    使徒行传, 罗马书, 哥林多前书, 哥林多后书, 加拉太书, 以弗所书, 腓立比书, 歌罗西书, 帖撒罗尼迦前书, 帖撒罗尼迦后书, 提摩太前书,
    提摩太后书, 提多书, 腓利门书, 希伯来书, 雅各书, 彼得前书, 彼得后书, 约翰一书, 约翰二书, 约翰三书, 犹大书, 启示录
  psalm: 诗篇
  corners: 太 可 路 约 徒 罗 林前 林后 加 弗 腓 西 帖前 帖后 提前 提后 多 门 来 雅 彼前 彼后 约一 约二 约三 犹 启
  add:
    &chinese {
      Gen: 创世纪,
      John: 约翰|約翰,
      Phil: 腓利比书|腓利比書,
      1John: 约一|約一,
      2John: 约二|約二,
      3John: 约三|約三|约叁|約叁|约翰参书|约翰叁书,
    }
  words: &chinese-words { chapter: 章|篇, verse: 节|節, to: 至|到 }
zh-Hant:
  source: zho
  printed: >-
    創世記, 出埃及記, 利未記, 民數記, 申命記, 約書亞記, 士師記, 路得記, 撒母耳記上, 撒母耳記下, 列王紀上, 列王紀下, 歷代志上, 歷代志下,
    以斯拉記, 尼希米記, 以斯帖記, 約伯記, 詩篇, 箴言, 傳道書, 雅歌, 以賽亞書, 耶利米書, 耶利米哀歌, 以西結書, 但以理書, 何西阿書, 約珥書,
    阿摩司書, 俄巴底亞書, 約拿書, 彌迦書, 那鴻書, 哈巴谷書, 西番雅書, 哈該書, 撒迦利亞書, 瑪拉基書, 馬太福音, 馬可福音, 路加福音, 約翰福音,
    使徒行傳, 羅馬書, 哥林多前書, 哥林多後書, 加拉太書, 以弗所書, 腓立比書, 歌羅西書, 帖撒羅尼迦前書, 帖撒羅尼迦後書, 提摩太前書,
    提摩太後書, 提多書, 腓利門書, 希伯來書, 雅各書, 彼得前書, 彼得後書, 約翰一書, 約翰二書, 約翰三書, 猶大書, 啟示錄
  psalm: 詩篇
  corners: 太 可 路 約 徒 羅 林前 林後 加 弗 腓 西 帖前 帖後 提前 提後 多 門 來 雅 彼前 彼後 約一 約二 約三 猶 啟
  add: *chinese
  words: *chinese-words
