# The Spanish of this deck's own words: by field, each English phrase with its translation. It is model-translated.
# `versedeck init` and `versedeck translate` put these in place of the English. A test holds the two together.

subtitle:
  New Testament: Nuevo Testamento

blurb:
  Collect the 27 books of the New Testament in runs, sets and families. Meet your objective, lay it down and be first to empty your hand. For two to six players.:
    Reúne los 27 libros del Nuevo Testamento en secuencias, pares y familias. Cumple tu objetivo, bájalo y quédate sin cartas antes que nadie. De dos a seis jugadores.

name:
  # Categories
  Gospels: Evangelios
  History: Historia
  Pauline Epistles: Epístolas Paulinas
  General Epistles: Epístolas Generales
  Prophecy: Profecía
  # Named groups
  Synoptics: Sinópticos
  Prison: Carcelarias
  Pastorals: Pastorales
  Johannine: Escritos de Juan
  # Special cards
  Wild Card: Comodín
  Sola Scriptura: Sola Scriptura
  Persecution: Persecución
  # Books
  Matthew: Mateo
  Mark: Marcos
  Luke: Lucas
  John: Juan
  Acts: Hechos
  Romans: Romanos
  1 Corinthians: 1 Corintios
  2 Corinthians: 2 Corintios
  Galatians: Gálatas
  Ephesians: Efesios
  Philippians: Filipenses
  Colossians: Colosenses
  1 Thessalonians: 1 Tesalonicenses
  2 Thessalonians: 2 Tesalonicenses
  1 Timothy: 1 Timoteo
  2 Timothy: 2 Timoteo
  Titus: Tito
  Philemon: Filemón
  Hebrews: Hebreos
  James: Santiago
  1 Peter: 1 Pedro
  2 Peter: 2 Pedro
  1 John: 1 Juan
  2 John: 2 Juan
  3 John: 3 Juan
  Jude: Judas
  Revelation: Apocalipsis

abbreviation:
  Matt: Mt
  Mark: Mr
  Luke: Lc
  John: Jn
  Acts: Hch
  Rom: Ro
  1Cor: 1Co
  2Cor: 2Co
  Gal: Gá
  Eph: Ef
  Php: Fil
  Col: Col
  1Th: 1Ts
  2Th: 2Ts
  1Tim: 1Ti
  2Tim: 2Ti
  Tit: Tit
  Phm: Flm
  Heb: Heb
  Jas: Stg
  1Pet: 1Pe
  2Pet: 2Pe
  1Jn: 1Jn
  2Jn: 2Jn
  3Jn: 3Jn
  Jude: Jud
  Rev: Ap

description:
  Jesus, the promised King, teaches the kingdom: Jesús, el Rey prometido, enseña el reino
  Jesus, the Son of God, comes to serve: Jesús, el Hijo de Dios, viene a servir
  Jesus, the Saviour, seeks the lost: Jesús, el Salvador, busca a los perdidos
  Jesus, the Word made flesh, gives life: Jesús, el Verbo hecho carne, da vida
  The Spirit sends the church into the world: El Espíritu envía a la iglesia al mundo
  Sinners are made right with God by faith: Dios justifica al pecador por la fe
  A divided church is called to love: Una iglesia dividida es llamada a amar
  God’s power shines in jars of clay: El poder de Dios brilla en vasos de barro
  Set free in Christ, to bear the Spirit’s fruit: Libres en Cristo para dar el fruto del Espíritu
  One body in Christ, in the armour of God: Un cuerpo en Cristo, con la armadura de Dios
  Rejoice, and press on toward the prize: Alégrense y sigan hacia el premio
  Christ is supreme over all creation: Cristo reina sobre toda la creación
  'Take comfort: the Lord will come again': 'Anímense: el Señor volverá'
  Stand firm and work until the Lord comes: Firmes y activos hasta que venga el Señor
  How to lead the church, the pillar of truth: Cómo guiar la iglesia, columna de la verdad
  'Paul’s last charge: pass on the faith': 'El último encargo de Pablo: transmite la fe'
  Washed by grace, and ready for good works: Lavados por gracia para hacer el bien
  No longer a slave, but a dear brother: Ya no esclavo, sino hermano amado
  Jesus, high priest of a better covenant: Jesús, sumo sacerdote de un mejor pacto
  Live out your faith, and bridle your tongue: Vive tu fe y refrena tu lengua
  A living hope for those who suffer: Una esperanza viva para los que sufren
  God’s word is a lamp until the day dawns: La Palabra es lámpara hasta el amanecer
  God is light, and God is love: Dios es luz y Dios es amor
  Walk in truth and love; beware of deceivers: Anden en verdad y amor, sin dejarse engañar
  Welcome those who travel for the gospel: Hospeda a los que viajan por el evangelio
  Contend for the faith against false teachers: Defiendan la fe ante los falsos maestros
  The Lamb triumphs, and all is made new: El Cordero vence y todo es hecho nuevo

text:
  Stands for any book. Name the book as you play it; the card stays that book until the round ends.:
    Vale por cualquier libro. Di cuál es al jugarla; será ese libro hasta que termine la ronda.
  Discard to swap with an opponent who has laid down. Give a card you choose, and take one of theirs unseen.:
    Descártala para intercambiar con un rival que ya bajó. Dale la carta que elijas y toma una suya sin verla.
  Discard to silence the {wild}s. Nobody may play one until your next turn. Those already on the table stay.:
    Descártala y nadie podrá jugar una carta de {wild} hasta tu próximo turno. Las que ya están en la mesa se quedan.
  # The same, as a deck may have it with the name written out.
  Discard to silence the Wild Cards. Nobody may play one until your next turn. Those already on the table stay.:
    Descártala y nadie podrá jugar una carta de {wild} hasta tu próximo turno. Las que ya están en la mesa se quedan.

title:
  First Steps: Primeros pasos
  Two by Two: De dos en dos
  Good News and Letters: Buenas nuevas y epístolas
  The Long Road: El largo camino
  Three Journeys: Tres viajes
  Short and Long: Cortos y largos
  The Beloved Disciple: El discípulo amado
  In Bonds: En cadenas
  Three Witnesses: Tres testigos
  Shepherd and Flock: El pastor y su rebaño
