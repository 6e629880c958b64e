# The Spanish of en.yaml, whose comments say where each message is used. It is model-translated.

cards:
  heart: Corazón
  sword: Espada
  gold: Oro
  tieBreaker: Desempate
  guide: Guía del Consejero
  goldWorth: 'Vence a cualquier corazón · {points, plural, one {# punto} other {# puntos}}'
  guidePart: '{part} de {parts}'
  guideNext: 'Sigue con {next}'
  guidePrevious: 'Viene de {previous}'
  care:
    title: Cuida a los demás
    passHeading: Deja pasar un corazón
    pass: >-
      Alguien aquí puede estar viviendo desesperanza, vergüenza o amargura. Avisa al empezar que cualquiera puede pedir
      que se aparte un corazón, sin decir por qué. Nadie gana puntos por él.
    listenHeading: Escucha
    listen: >-
      Si alguien se sincera, detén el juego y escucha. No presiones, no culpes ni corras a citar un versículo. Sufrir
      no es pecado, y perdonar nunca es ocultar el daño ni aguantarlo.
    helpHeading: Busca ayuda
    help: >-
      La tristeza o el miedo que duran necesitan un médico o psicólogo, además de oración. Si te hablan de abuso,
      autolesiones o deseos de morir, no prometas guardar el secreto. Acompaña a la persona y llama hoy a una línea de
      crisis o a protección de menores. Si alguien corre peligro, llama a emergencias. Si eres menor, díselo a un adulto de
      confianza.

labels:
  gold: 'Oro: {reference}'
  guide: 'Guía del Consejero: {heart} {part}'

rulebook:
  heart: El corazón
  points: "{count, plural, =0 {Sin puntos} one {#\u00a0punto} other {#\u00a0puntos}}"

site:
  pages:
    counsel:
      title: El Consejero
      tab: Consejero
      blurb: Los veredictos y el marcador.
    guide:
      title: Guía del Consejero
      tab: Guía
      blurb: Las espadas de cada corazón, y por qué.
  play:
    cut-your-heart:
      title: Cut Your Heart
      goal: Tus espadas son versículos. Juega las que responden a cada corazón. El teléfono es el Consejero.
      care: Cualquiera puede pedir que se aparte un corazón, sin decir por qué. Está en el menú de la partida.
      settings:
        mode:
          label: Modo
          choice: '{choice, select, competition {Competencia} other {Diálogo: manos a la vista}}'
        hearts:
          label: Corazones por vencer
          choice: '{choice, plural, one {# corazón} other {# corazones}}'
        missPenalty:
          label: Fallar cuesta un punto
          note: Para que no convenga jugar todas las espadas.
        goldAfterMisses:
          label: Oro tras los fallos
          note: Siempre que ninguna espada acierte, y no solo si todos pasan.
      steps:
        answer:
          prompt: ¿Qué espadas le responden?
          tip: Desliza tu mano y toca las que sirvan. Cada acierto vale un punto. Antes puedes cambiar una.
        answerRedrawn:
          prompt: Ahora juega tus espadas, o pasa.
          tip: Si todos pasan, quien saque la carta de {sun} juega una Carta de Oro.
      progress: Corazón {number} de {count}
      points: '{count, plural, one {punto} other {puntos}}'
      played: 'Jugadas por {you, select, true {ti} other {{name}}}'
      holds: Mano de {name}
      hand: Tus espadas
      redraw: Cambiar
      setAside: Apartar este corazón
      pickOne: Elige una sola espada para descartar. Luego tomas otra.
      play: '{count, plural, =0 {Pasar} one {Jugar # espada} other {Jugar # espadas}}'
      rulings: El veredicto del Consejero
      ruled: '{heart}: corazón vencido.'
      ruling: '{name}: {sword} ({points})'
      miss: La Guía del Consejero no la incluye para este corazón.
      gold: 'Oro para {you, select, true {ti} other {{name}}} ({points})'
      whyGold: Ninguna espada le respondió, y quien sacó la carta de {sun} juega una Carta de Oro.
      goldDraw: El sorteo del Oro
      tieDraw: El sorteo de desempate
  counsel:
    swords: Espadas
    search: Buscar una espada
    searchExample: Cita o palabras de una espada
    clearSearch: Borrar la búsqueda
    notListed: La Guía del Consejero no incluye esta espada para este corazón.
    anotherSword: Otra espada
    found: '{count, plural, =0 {Ninguna espada coincide.} one {Se encontró # espada.} other {Se encontraron # espadas.}}'
    ruling: '{answers, select, true {Responde a {heart}.} other {No responde a {heart}.}}'
    whoPlayed: ¿Quién la jugó? ({points})
    won: Con {points, plural, one {# punto} other {# puntos}}{byLot, select, true { y la carta de {sun}} other {}}.
    tie: Empate
    tied: >-
      {names} tienen {points, plural, one {# punto} other {# puntos}} cada uno. Repárteles la carta de {sun} y
      {moons, plural, one {# carta} other {# cartas}} de {moon}: gana quien reciba la de {sun}.
    intro: Tú eres el Consejero. Escribe los nombres de los demás, o déjalos con números.
    missPenalty: Fallar cuesta un punto
    missPenaltyNote: Una opción de la casa para el Modo Competencia. Sin ella, conviene fallar para deshacerse de espadas.
    goldAfterMisses: Oro también tras fallar
    goldAfterMissesNote: Una opción de la casa. Una Carta de Oro vence todo corazón al que ninguna espada respondió.
    whichHeart: ¿Qué corazón está boca arriba?
    anotherHeart: Elegir otro corazón
    nextHeart: Siguiente corazón
    tally: Marcador
    forGold: una Carta de Oro
    forCorrection: una corrección
    end: Terminar la partida
    playOn: Seguir jugando
    allPassed: Todos pasaron
    noneApplied: Nadie acertó
    lots: Sorteo de una Carta de Oro
    goldHint: >-
      Reparte la carta de {sun} y {moons, plural, one {# carta} other {# cartas}} de {moon}, una a cada uno. Quien
      reciba la de {sun} juega una Carta de Oro, que vence al corazón y vale {points, plural, one {# punto} other
      {# puntos}}.
    whoDrew: ¿Quién sacó la carta de {sun}?
    drew: '{name} sacó la carta de {sun}'
    backToSwords: Volver a las espadas
    award: '{name} {points} por {cause}'
    scored: '{count, plural, one {# carta anotada} other {# cartas anotadas}} en este corazón'
    takeBack: Anular {award}
    alreadyCounted: Ya se contó para {name}. ¿La jugó otra persona?
    settledByGold: Una Carta de Oro venció este corazón. Anúlala antes de puntuar una espada.
    turnedUp: '{name}, boca arriba'
    lookedUp: Consultar {reference}
    reopenHint: Toca un corazón tachado para corregir sus puntos.
    passBy: Apartar
    passedBy: '{name}, corazón apartado'
    putBack: Devolver
    wasPutBack: '{name}, de vuelta en la partida'
    defeated: '{name}, corazón vencido'
  guide:
    intro: Durante la partida, solo el Consejero puede verla. Abre un corazón para ver las espadas que le responden.
    swords: '{count, plural, one {# espada} other {# espadas}}'

rules:
  errors:
    oneRedraw: Solo puedes descartar y tomar otra carta una vez por turno.
    playOrPass: Juega una o más Cartas de Espada, o pasa.
  cutYourHeart:
    redraw: Descarta {card} y toma otra carta.
    play: Juega {cards}.
    pass: Pasa.
    setAside: Aparta este corazón.
    heartSetAside: Se aparta la carta de {heart}, y nadie gana puntos por ella.
    heartRevealed: El Consejero voltea la carta de {heart}.
    discardedUnseen: '{who, select, you {Descartas} other {{player} descarta}} una carta.'
    played: '{who, select, you {Juegas} other {{player} juega}} {cards}.'
    passed: '{who, select, you {Pasas} other {{player} pasa}}.'
    unanswered: Nadie juega una espada contra la carta de {heart}.
    applied: >-
      {card} vale contra {heart}: {who, select, you {ganas} other {{player} gana}}
      {points, plural, one {# punto} other {# puntos}}.
    missed: >-
      {card} no vale contra {heart}: {points, plural,
      =0 {{who, select, you {no ganas} other {{player} no gana}} nada}
      one {{who, select, you {pierdes} other {{player} pierde}} # punto}
      other {{who, select, you {pierdes} other {{player} pierde}} # puntos}}.
    goldPlayed: >-
      {who, select, you {Sacas la carta de {sun} y juegas} other {{player} saca la carta de {sun} y juega}}
      una Carta de Oro, {card}, que vale {points, plural, one {# punto} other {# puntos}}.
    tied: '{player} empatan.'
    tieBroken: '{who, select, you {Sacas} other {{player} saca}} la carta de {sun}.'
