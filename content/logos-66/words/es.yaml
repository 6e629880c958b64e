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
