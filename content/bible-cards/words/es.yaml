# The Spanish of this deck's own words: by field, each English phrase with its translation. It is model-translated.
# `versedeck init` and `versedeck translate` put these in place of the English. A test holds the two together.

subtitle:
  Three games, sixty-six books:
    Tres juegos, sesenta y seis libros

blurb:
  One verse from every book of the Bible. Name its book in Spoken Word, take the books in Promise Books, or build the best five cards in Promise Hands. For two to six players.:
    Un versículo de cada libro de la Biblia. Di de qué libro es en Palabra Hablada, llévate las bazas en Bazas de Promesa o forma la mejor mano en Manos de Promesa. De dos a seis jugadores.

name:
  Promise: Promesa
  Faith: Fe
  Love: Amor
  Mercy: Misericordia
