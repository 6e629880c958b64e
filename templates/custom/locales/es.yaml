# The Spanish of en.yaml, model-translated.

site:
  pages:
    cards:
      title: Cartas
      tab: Cartas
      blurb: Todas las cartas, tal como se imprimen.
  cards:
    page: Cartas, {number} de {count}
    more: Más cartas
    front: El anverso de {card}
    back: El reverso de las cartas
    backOf: El reverso de {card}
    backs: '{count, plural, one {El reverso} other {Los reversos}}'
    copies: '{count, plural, one {# copia} other {# copias}}'
    read: Leerla
    'yes': Sí
