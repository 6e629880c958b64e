# The Spanish of en.yaml, whose comments say where each message is used. It is model-translated.

cards:
  hands: Manos de Promesa
  higherHands: Manos altas, de mayor a menor
  lowerHands: Manos bajas, de mayor a menor

labels:
  hands: Las manos

rulebook:
  chance: "{oneIn, plural, =0 {nunca} other {1\u00a0en\u00a0#}}"
  hand: '{rank}. {hand}'
  winningHand: La mano ganadora, {hand},
  losingHand: La mano perdedora, {hand}

site:
  pages:
    hands:
      title: ¿Quién gana?
      tab: Manos
      blurb: Un árbitro para Manos de Promesa.
    ranks:
      title: Las {count} manos
      tab: Rangos
      blurb: En orden, con ejemplos.
    clock:
      title: Palabra Hablada
      tab: Reloj
      blurb: El reloj de {seconds} segundos y el marcador.
  play:
    promise-books:
      title: Bazas de Promesa
      goal: Una carta de cada uno forma una «baza». La más alta se la lleva. Junta más que nadie.
      settings:
        teams:
          label: Dos equipos
          note: Los puestos alternos son compañeros, y suman sus bazas.
      steps:
        lead:
          prompt: Abre con cualquier carta.
          tip: Tus mejores cartas van primero. Las de {promise} ganan a las demás, y luego cuenta el número.
        follow:
          prompt: Juega cualquier carta.
          tip: Supera la marcada, o juega una baja. Ganan las de {promise}, y luego el número mayor.
      progress: Baza {number} de {count}
      books: '{count, plural, one {baza} other {bazas}}'
      team: Equipo {number}
      empty: Una baza nueva
      ahead: '{you, select, true {Vas ganando} other {Va ganando {name}}}'
      taken: '{you, select, true {Te la llevas} other {Se la lleva {name}}}'
      last: Esa fue la última baza.
      hand: Tu mano
      play: Jugar una carta
      playCard: Jugar {card}
      pickFirst: Toca la carta que quieres jugar.
    promise-hands:
      title: Manos de Promesa
      goal: Mejora tus cinco cartas y muestra la mejor mano más veces.
      settings:
        rounds:
          label: Rondas
          choice: '{choice} rondas'
      steps:
        exchange:
          prompt: Toca las cartas que quieras cambiar.
          tip: Recibirás otras. Busca una mano que esté más arriba en la lista.
        swap:
          prompt: Intercambia una carta, o plántate.
          tip: Toca una tuya y una del centro para ver qué forman. Después, la mejor mano gana la ronda.
      progress: '{tieBreak, select, true {Ronda de desempate} other {Ronda {round} de {rounds}}}'
      won: '{count, plural, one {ronda} other {rondas}}'
      sitsOut: descansa
      centre: El centro
      ladder: Las manos, de mejor a peor
      hand: Tu mano
      becomes: '{same, select, true {Sigue en {name}} other {De {name} a {next}}}'
      exchange: '{count, plural, =0 {No cambiar ninguna} one {Cambiar # carta} other {Cambiar # cartas}}'
      keep: Plantarse
      swap: Intercambiar
      pickBoth: Toca una carta de tu mano y una del centro.
      roundWon: 'La ronda {round} es para {you, select, true {ti} other {{name}}}.'
  clock:
    timeUp: Se acabó el tiempo
    paused: En pausa
    seconds: segundos
    reset: Reiniciar
    pause: Pausar
    carryOn: Seguir
    start: Empezar
    nextTurn: Otro turno
    tapForSound: Toca para oírlo
    side: Bando {number}
    sideInSentence: el bando {number}
  hands:
    category: Categoría
    add: Otra mano
    card: '{name} {number}{red, select, true {, de letra roja} other {}}'
    remove: Quitar {card}
    fill: Completar la mano {number}
    hand: Mano {number}
    drop: Quitar la mano {number}
    behind: Detrás de la mano {number}.
    result: Gana la mano {number} con {hand}.
    prompt: Toca las cartas de la mano {number}.
  ranks:
    order: >-
      De mayor a menor. Si las cartas forman más de una mano, vale la de mayor rango.
      Entre dos Linajes decide el número más alto;
      entre otras manos iguales deciden las categorías, en este orden:
    alias: o {name}

rules:
  hands:
    simpleHand:
      name: Mano Simple
      alias: ''
      description: Cinco cartas que no forman otra mano.
    onePromise:
      name: '{promise, select, Promesa {Una Promesa} other {Una de {promise}}}'
      alias: Solo
      description: Una carta de {promise}.
    twoPromises:
      name: '{promise, select, Promesa {Dos Promesas} other {Dos de {promise}}}'
      alias: Dúo
      description: Dos cartas de {promise}.
    threePromises:
      name: '{promise, select, Promesa {Tres Promesas} other {Tres de {promise}}}'
      alias: Trío
      description: Tres cartas de {promise}.
    fourPromises:
      name: '{promise, select, Promesa {Cuatro Promesas} other {Cuatro de {promise}}}'
      alias: Cuarteto
      description: Cuatro cartas de {promise}.
    lineage:
      name: Linaje
      alias: ''
      description: Cinco números seguidos.
    harmony:
      name: Armonía
      alias: ''
      description: Cinco cartas de una categoría.
    fullHand:
      name: Mano Llena
      alias: ''
      description: Tres de un número y dos de otro.
    fourNumbers:
      name: Cuatro Números
      alias: Cuádruple
      description: Cuatro del mismo número.
    covenant:
      name: Pacto
      alias: '{promise, select, Promesa {Cinco Promesas} other {Cinco de {promise}}}'
      description: Cinco cartas de {promise}.
    harmonyLine:
      name: Línea de Armonía
      alias: ''
      description: Cinco números seguidos de una categoría.
    covenantLine:
      name: Línea del Pacto
      alias: ''
      description: Cinco de {promise} con números seguidos.
    holyHand:
      name: Mano Sagrada
      alias: Mano Bendita
      description: Cinco cartas de letra roja.
    highHolyHand:
      name: Gran Mano Sagrada
      alias: Línea Bendita
      description: Cinco de letra roja con números seguidos.
  reasons:
    rank: '{winner} le gana a {loser}.'
    lineage-number: 'Las dos manos son {hand}. Decide el número más alto: {winner} le gana a {loser}.'
    lineage-categories: 'Las dos manos son {hand}. Empatan en números, así que decide la categoría: {winner} le gana a {loser}.'
    defining-categories: 'Las dos manos son {hand}. Decide la categoría: {winner} le gana a {loser}.'
    other-categories: 'Las dos manos son {hand}. Deciden las demás cartas, por categoría: {winner} le gana a {loser}.'
    defining-numbers: 'Las dos manos son {hand}. Empatan en categorías, así que decide el número: {winner} le gana a {loser}.'
    other-numbers: 'Las dos manos son {hand}. Deciden las demás cartas, por número: {winner} le gana a {loser}.'
    categories-by-number:
      'Las dos manos son {hand}. Empatan en números, así que decide la categoría: {winner} le gana a {loser}.'
    same-cards: Son las mismas cinco cartas.
  errors:
    promiseHands:
      phase:
        exchange: Primero cada jugador cambia cartas, o dice que no cambia ninguna.
        swap: Ahora cada jugador intercambia una carta con el centro, o se queda con su mano.
        round-over: 'La ronda terminó: reparte la siguiente.'
  promiseBooks:
    play: Juega {card}.
    played: '{who, select, you {Juegas} other {{player} juega}} {card}.'
    bookWon: '{who, select, you {Te llevas} other {{player} se lleva}} la baza con {card}.'
  promiseHands:
    exchange: '{count, plural, =0 {No cambies ninguna carta} other {Cambia {cards}}}.'
    swap: Intercambia {give} por {take}.
    keep: Quédate con tu mano.
    tieBreak: '{player} empatan, y juegan una ronda de desempate.'
    exchanged: '{who, select, you {Cambias} other {{player} cambia}} {gave} por {drew}.'
    exchangedUnseen: >-
      {count, plural, =0 {{who, select, you {No cambias} other {{player} no cambia}} ninguna carta}
      one {{who, select, you {Cambias} other {{player} cambia}} # carta}
      other {{who, select, you {Cambias} other {{player} cambia}} # cartas}}.
    centreDealt: En el centro quedan boca arriba {cards}.
    swapped: '{who, select, you {Intercambias} other {{player} intercambia}} {gave} por {took}.'
    kept: '{who, select, you {Te quedas con tu} other {{player} se queda con su}} mano.'
    shown: '{who, select, you {Muestras} other {{player} muestra}} {hand}.'
    roundWon: '{who, select, you {Ganas} other {{player} gana}} la ronda.'
