# The Spanish of en.yaml, whose comments say where each message is used. It is model-translated.
# A special card's name may be of either gender, so it follows "carta de" or stands with no article.

cards:
  chapters: '{chapters, plural, one {# capítulo} other {# capítulos}}'
  chaptersShort: cap.
  anyBook: Cualquier libro
  interruption: Interrupción
  books: Los libros
  chaptersHeading: Capítulos

rulebook:
  extent: 'De {first} a {last} ({count, plural, one {# libro} other {# libros}})'
  difficulty: '{difficulty, select, easy {Fácil} medium {Media} other {Difícil}}'
  wildAs: como {book}
  combination: '{need}.'
  extend: '{fits, select, true {{card} encaja.} other {{card} no encaja.}}'

site:
  pages:
    objectives:
      title: Objetivos
      tab: Objetivos
      blurb: A y B, con su dificultad.
    books:
      title: Los {count} libros
      tab: Libros
      blurb: Orden, categoría y capítulos.
    tracker:
      title: Marcador
      tab: Marcador
      blurb: El objetivo y los puntos de cada jugador.
    lay-down:
      title: ¿Puedo bajar esto?
      tab: Bajar
      blurb: Toca tus cartas y compruébalo.
  play:
    logos-66:
      title: Logos 66
      goal: Junta los libros que pide tu objetivo. Cumple los cinco antes que nadie.
      settings:
        group:
          label: Objetivos
          choice: Objetivos {choice}
        learning:
          label: Modo de Aprendizaje
          note: Di los libros en voz alta al bajarlos.
        scoring:
          label: Modo de Puntos
          note: Los puntos deciden un final reñido. Cuantos menos, mejor.
      steps:
        draw:
          prompt: Toma una carta.
          tip: Tu objetivo está en la mesa, con un hueco por cada carta que te falta.
        collect:
          prompt: Descarta una carta.
          tip: Guarda las marcadas. Una secuencia son libros en orden, y la carta de {wild} vale por cualquiera.
        layDown:
          prompt: ¡Ya puedes bajar!
          tip: Baja las cartas marcadas, o elige otras. En la próxima ronda tendrás el siguiente objetivo.
        discard:
          prompt: Descarta para terminar tu turno.
          tip: En otros turnos podrás agregar a las cartas de cualquiera. La ronda acaba cuando una mano queda vacía.
        add:
          prompt: Agrega una carta, o descarta.
          tip: Las cartas marcadas caben en la mesa. Vacía tu mano para acabar la ronda.
      progress: 'Ronda {round}{mine, select, true { · {objective}} other {}}'
      standing: >-
        {cards, plural, one {# carta} other {# cartas}}{scoring, select, true {, {points} pt} other {}}
      about: Libro {place}, {sets}, {chapters, plural, one {# capítulo} other {# capítulos}}.
      piles: '{barred, select, true {{persecution}: sin {wild}} other {Los montones}}'
      pile: Quedan {count}
      discards: Descartes
      need: '{met, select, true {Tienes} other {Necesitas}} {need}'
      missing: 'Falta: {books}'
      moreOf: '{count} más: {books}'
      more: '{count, plural, one {Falta #} other {Faltan #}}'
      combination: '{number} · {name}'
      hand: Tu mano
      draw: '{from, select, pile {Tomar} other {Tomar el descarte}}'
      layDown: Bajar
      short: >-
        {chosen, select, true {A las cartas que elegiste les} other {A tu mano le}}
        {count, plural, one {falta # carta} other {faltan # cartas}} para tu objetivo.
      wildAs: '{wild} como {books}'
      add: Agregar aquí
      addCard: Agregar
      pickToAdd: Elige una carta marcada. Las demás no caben en la mesa.
      discard: Descartar
      pickToDiscard: Elige una sola carta para descartar.
      swap: Intercambiar
      withWhom: ¿Con quién intercambias una carta?
      give: Dale una carta a {name}. Tomas otra sin verla.
      whichBook: ¿Por qué libro vale la carta de {wild}?
      whichCombination: ¿A qué combinación la agregas?
      chapters: '{name} ({chapters})'
      quiz:
        title: '{you, select, true {Responde} other {{name}, responde}} en voz alta.'
        note: Luego toca cada pregunta para comprobar.
      roundOver: Terminó la ronda {round}.
      outcome: >-
        {advanced, select, true {Objetivo cumplido} other {Otra vez el mismo objetivo}}.
        {cards, plural, =0 {Sin cartas} one {# carta en la mano} other {# cartas en la mano}}{scoring, select,
        true {: {points, plural, one {# punto} other {# puntos}}} other {}}.
  lay-down:
    objective: Objetivo
    persecution: '{persecution}'
    persecutionNote: No se puede jugar ninguna carta de {wild}.
    prompt: Toca tus cartas.
    'yes': Sí, puedes bajar.
    fromCategory: '{count} de {category}'
    ofBooks: '{count, plural, =1 {{books}} other {# más de {books}}}'
    run: '{first}–{last}'
    forRuns: '{count} más, para {runs}'
    onlyWilds: '{count, plural, one {# carta} other {# cartas}} de {wild}, porque ya tienes todas las copias'
    otherwise: 'Ordenando de otro modo, también {missing, plural, =1 {serviría} other {ayudaría}} {books}.'
    chose: Objetivo {id}
    missing: 'Necesitas: {cards}.'
    wildAs: '{short} como'
    holding: >-
      {count, plural, one {Tu carta} other {Tus # cartas}}{full, select, true {, la mano completa} other {}}. Toca
      una para quitarla.
    remove: Quitar {short} ({name})
    notYet: >-
      Todavía no: {count, plural, one {falta # carta} other {faltan # cartas}}{barred, select, true {, sin usar
      {wild}} other {}}.
  tracker:
    group: Objetivos {name}
    objectives: Objetivos
    scoring: Modo de Puntos
    scoringNote: Cuantos menos puntos, mejor.
    oneOut: Solo un jugador puede cerrar.
    out: Cerró
    askCardsLeft: ¿Cuántas cartas le quedan a {name}?
    points: '{points, plural, one {# punto} other {# puntos}}'
    completed: '{completed} de {count} objetivos cumplidos'
    playerLaidDown: '{name} bajó {ordinal}'
    laidDown: Bajó
    cardsLeft: Cartas que le quedan a {name}
    round: Ronda {number}.
    prompt: Marca a cada jugador cuando baje.
    won: >-
      Cumplió el objetivo {objective} en la ronda {round}{count, plural, =0 {} other {, y superó a {rivals} en el
      desempate}}.
    endRound: Terminar la ronda {number}
    marked: '{name} {on, select, true {bajó} other {no bajó}}'
    held: '{count, plural, =0 {{name} cerró} one {A {name} le queda # carta} other {A {name} le quedan # cartas}}'
    order: Orden en que bajaron, que puede desempatar
    earlier: Antes
    before: '{name} antes que {other}'
    askEmpty:
      question: ¿Nadie bajó?
      detail: 'Todos repiten su objetivo{points, plural, =0 {} one { y suman # punto} other { y suman # puntos}}.'
      action: Terminar la ronda
    played: Rondas jugadas. Toca una para corregirla.
    roundName: Ronda {number}
    summary: '{count, plural, =0 {Nadie bajó.} one {Bajó {players}.} other {Bajaron {players}.}}'
    withCards: '{name} ({count, plural, =0 {cerró} one {con # carta} other {con # cartas}})'
    afterTheEnd: 'No cuenta: la partida ya estaba ganada.'
    opened: Abrir la ronda {number}
    correcting: Corrigiendo la ronda {number}.
    correctingNote: Los totales cambian con cada toque.
    corrected: Ronda {number} corregida
    remove: Quitar esta ronda
    askRemove:
      question: ¿Quitar la ronda {number}?
      detail: Se borrarán sus marcas, y las rondas siguientes se adelantarán.
      action: Quitar la ronda {number}
  books:
    place: N.º
    book: Libro
    group: Grupo
    chapters: Capítulos
  objectives:
    group: Objetivos {name}
    groups: Listas
    difficulty: '{name, select, easy {fácil} medium {media} other {difícil}}'

rules:
  needs:
    run: '{size, plural, one {# libro} other {# libros}} en secuencia'
    set: '{size, plural, =2 {un par} other {{size} libros iguales}}'
    anyCategory: '{size, plural, one {# libro} other {# libros}} de una misma categoría'
    group: '{size, plural, one {# libro} other {# libros}} de {group}'
    anyLength: '{size, plural, one {# libro} other {# libros}} de cualquier extensión'
    exactly: >-
      {size, plural, one {# libro} other {# libros}} de
      {chapters, plural, one {# capítulo} other {# capítulos}}
    atLeast: >-
      {size, plural, one {# libro} other {# libros}} de
      {min, plural, one {# capítulo} other {# capítulos}} o más
    atMost: >-
      {size, plural, one {# libro} other {# libros}} de
      {max, plural, one {# capítulo} other {# capítulos}} o menos
    between: >-
      {size, plural, one {# libro} other {# libros}} de
      {min} a {max, plural, one {# capítulo} other {# capítulos}}
  errors:
    phase:
      draw: Para empezar tu turno, toma una carta.
      play: Ya tomaste una carta. Baja o agrega cartas si puedes, y luego descarta.
      discard: En el turno en que bajas, descartas y no juegas nada más.
      round-over: 'La ronda terminó: reparte la siguiente.'
    firstTurnDraw: La carta boca arriba solo se puede tomar en el primer turno de la ronda, y nunca si es {persecution}.
    oneLaydown: Solo se baja una vez por ronda.
    layDownFirst: Solo puedes agregar cartas después de haber bajado.
    combinationCount: El objetivo pide {asked, plural, one {# combinación} other {# combinaciones}}, no {given}.
    emptyCombination: Una combinación no puede estar vacía.
    strayCombination: 'El objetivo pide {needs}. En él no cabe esta combinación: {books}.'
    bothNeeds: '{first} y {second}'
    doesNotFit: Esto empezó como {need}, y {count, plural, =0 {ya no admite nada más} other {admite {books}}}.
    undeclaredWild: Hay que decir qué libro representa cada carta de {wild}.
    interruption: Una Carta de Interrupción ({card}) no puede ir en una combinación.
    noWilds: No se puede jugar ninguna carta de {wild} mientras dure el efecto de {persecution}.
    mustSwap: Hay que usar la carta de {solaScriptura} si algún rival ya bajó.
    cannotSwap: Para usar {solaScriptura} necesitas una carta que dar y un rival que haya bajado en esta ronda.
  logos66:
    declared: '{wild} como {book}'
    draw: '{from, select, discards {Toma la carta boca arriba} other {Toma una carta del mazo}}.'
    layDown: Baja {cards}.
    add: Agrega {card} a la combinación {to}.
    swap: >-
      Usa {solaScriptura} para {whom, select, you {darte {give}} other {darle {give} a {target}}}
      y tomar una carta sin verla.
    turnedUp: Queda boca arriba {card}.
    took: '{who, select, you {Tomas} other {{player} toma}} la carta boca arriba, {card}.'
    laidDown: '{who, select, you {Bajas} other {{player} baja}} el objetivo «{objective}»: {cards}.'
    added: '{who, select, you {Agregas} other {{player} agrega}} {card} a la combinación {to}.'
    swapped: >-
      {who, select, you {Le das {gave} a {target} y tomas}
      other {{player} {whom, select, you {te da {gave}} other {le da {gave} a {target}}} y toma}} {took}.
    swappedUnseen: >-
      {who, select, you {Intercambias} other {{player} intercambia}} una carta
      {whom, select, you {contigo} other {con {target}}}.
    persecutionBegan: >-
      No se puede jugar ninguna carta de {wild} hasta
      {who, select, you {tu siguiente turno} other {el siguiente turno de {player}}}.
    persecutionDealt: En esta ronda no se puede jugar ninguna carta de {wild}.
    persecutionEnded: >-
      Termina el efecto de la carta de {persecution} que {who, select, you {jugaste} other {jugó {player}}}.
    wentOut: '{who, select, you {Cierras} other {{player} cierra}} la ronda.'
    stalled: La ronda termina sin que nadie cierre.
    readNames: Nombra cada libro de la combinación {number}.
    stateChapters: Di cuántos capítulos tiene cada libro de la combinación {number}.
    nameCategory: Nombra la categoría que une la combinación {number}.
    advanced: '{who, select, you {Completas tu} many {{player} completan su} other {{player} completa su}} objetivo.'
    scored: '{who, select, you {Sumas} other {{player} suma}} {points, plural, one {# punto} other {# puntos}}.'
