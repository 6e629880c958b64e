# The Spanish of en.yaml, whose comments say where each message is used. It is model-translated, into neutral Latin
# American Spanish: "tú" for one player and "ustedes" for several.

sheets:
  margin:
    front: '{title} · hoja {sheet} de {sheets} · frentes'
    back: '{title} · hoja {sheet} de {sheets} · reversos'
    fold: '{title} · hoja {sheet} de {sheets} · dobla por la línea punteada'
    box: '{title} · caja · hoja {sheet} de {sheets}'
  ruler: '{count} {unit, select, in {pulg.} other {{unit}}} al 100%'

files:
  sheets: >-
    {title}: {part, select, chosen {cartas elegidas} reprint {reimpresión} reference {consulta rápida}
    other {cartas}}{side, select, fronts {, frentes} backs {, reversos} other {}}
  margin: >-
    {part, select, chosen {{title} · cartas elegidas} reprint {{title} · reimpresión}
    reference {{title} · consulta rápida} other {{title}}}
  books:
    rulebook: '{title}: reglas'
    booklet: '{title}: reglas, en folleto'
  box: '{title}: caja'

proof:
  title: '{title}: prueba'
  heading: 'Prueba · {title} · página {page} de {pages}'
  purpose: Para revisar, no para recortar. Cada frente está junto a su reverso, al {scale, number, percent} de su tamaño.
  card: '{label} · {copies, plural, one {# copia} other {# copias}}'
  reference: '{label} · consulta rápida · {copies, plural, one {# copia} other {# copias}}'

box:
  cards: '{count, plural, one {# carta} other {# cartas}}'
  numbered: Caja {box} de {boxes} · {count, plural, one {# carta} other {# cartas}}
  contents: |-
    {cards, plural, one {# carta} other {# cartas}}{references, plural, =0 {} one {
    # carta de consulta} other {
    # cartas de consulta}}
  glue: pegar
  instructions: |-
    Para {count, plural, one {# carta} other {# cartas}}, en una pila de hasta {height} mm de alto.
    1. Marca los dobleces. Corta la línea continua.
    2. Dobla hacia atrás cada línea punteada.
    3. {halves, select, true {Pega cada solapa larga dentro de la otra mitad.} other {Pega la solapa larga dentro del lado opuesto.}}
    4. Dobla las solapas de abajo y pega la base.

notice:
  heading: Sobre el texto bíblico
  elsewhere: Los créditos del texto bíblico van dentro, en una carta.
  unstated: Texto bíblico tomado de {translation}.

calibration:
  title: Calibración de la impresora
  front: Calibración · página 1 · frente
  back: Calibración · página 2 · reverso
  dot: 'Punto aquí:'
  ruler: 'Regla {axis}: {length} mm'
  stock:
    title: Página de prueba para {stock}
    cell: '{side, select, front {Frente} other {Reverso}} {number}'
  sections:
    print: |-
      Hoja de calibración

      Imprime al 100% («Tamaño real»), en la cartulina y desde la bandeja que usarás para la baraja.

      La cartulina gruesa puede acortar la impresión. Mide las reglas X e Y de extremo a extremo, en milímetros. Dan el valor de *scale*.

      X = ________  Y = ________
    duplex: |-
      Si la impresora voltea la hoja

      Imprime las dos páginas a doble cara. Luego sigue los pasos del otro lado.
    manual: |-
      Si la volteas tú

      Marca con lápiz la primera hoja de la bandeja, en el extremo que entra primero. Imprime solo la página 1.

      Vuelve a colocarla, *con la marca por delante*.

      ¿Marca en este lado? *Lo impreso, hacia abajo.*
      ¿Marca en el otro? *Lo impreso, hacia arriba.*

      Ahora imprime solo la página 2.
    order: |-
      Luego, para toda la baraja

      Vuelve a colocar toda la pila de frentes igual que esta hoja. ¿Volteaste la hoja al sacarla de la bandeja de salida?

      Sí, la volteé:
      *--back-order same*

      No, quedó arriba el mismo lado:
      *--back-order reversed*
    light: |-
      1. Ponla a contraluz

      Mira este lado, con el texto al derecho. Pon una lámpara detrás de la hoja, para ver a través de ella una cruz larga y un punto negro.

      El punto cae en uno de los dos aros. Las palabras junto a ese aro dan el valor de *flip*.

      ¿No se trasluce? Perfora con un alfiler los extremos de cada línea y une los agujeros por este lado.
    x: |-
      2. Lee X

      La línea vertical de la cruz atraviesa los escalones de la escala X. Busca el escalón con el que coincide y anota su número, *con el signo menos si lo tiene*.

      X = ____________
    y: |-
      3. Lee Y

      La línea horizontal atraviesa la escala Y. De nuevo, busca el escalón con el que coincide y anota su número.

      Y = ____________
    save: |-
      4. Guarda tus respuestas

      Escríbelas tal como las leíste. Para X = −1.5 e Y = 2, con el punto arriba, escribe en una línea:

      *versedeck calibrate --save*
      *--offset=-1.5,2 --flip long*

      Agrega lo que miden las reglas X e Y de la página 1, como en *--scale 150,198.5*

      Si volteas tú las hojas, agrega *--layout manual* y tu orden de reversos.
  studio:
    flip: '{flip, select, long {borde largo} other {borde corto}}'
    order: |-
      Luego, para toda la baraja

      Vuelve a colocar toda la pila de frentes igual que esta hoja. Anota si *volteaste la hoja* al sacarla de la bandeja de salida.
    save: |-
      4. Guarda tus respuestas

      En el estudio, abre *Print* y luego *Calibrate*. Escribe X e Y tal como las leíste, y lo que miden las reglas de la página 1.

rulebook:
  contents: Contenido
  notes: Notas
  boxes:
    house: Regla de la casa
    note: Nota
    example: Ejemplo
  cardBack: El reverso de una carta
  table: 'Tabla {number}: {columns}'
  count: "{count, plural, one {#\u00a0{one}} other {#\u00a0{many}}}"
  plural: >-
    {ending, select, d {{one}es} j {{one}es} l {{one}es} n {{one}es} r {{one}es} y {{one}es} s {{one}}
    other {{one}s}}
  thousands: '{number, number}'
  # The number one is as it stands before a noun: un libro, una carta.
  spell: >-
    {number, plural, =0 {cero} =1 {{gender, select, feminine {una} neuter {uno} other {un}}} =2 {dos} =3 {tres}
    =4 {cuatro} =5 {cinco} =6 {seis} =7 {siete} =8 {ocho} =9 {nueve} =10 {diez} =11 {once} =12 {doce} other {#}}
  ordinal: >-
    {gender, select,
    feminine {{number, selectordinal, =1 {primera} =2 {segunda} =3 {tercera} =4 {cuarta} =5 {quinta} =6 {sexta}
    =7 {séptima} =8 {octava} =9 {novena} =10 {décima} other {#.ª}}}
    other {{number, selectordinal, =1 {primero} =2 {segundo} =3 {tercero} =4 {cuarto} =5 {quinto} =6 {sexto}
    =7 {séptimo} =8 {octavo} =9 {noveno} =10 {décimo} other {#.º}}}}
  range: '{from}–{to}'
  separator: ', '
  and: 'y'

site:
  frame:
    title: Ayudante de juego
    home: Inicio
    welcome: Juegos, sus reglas y un árbitro. Elige una baraja.
    allDecks: Todas las barajas
    offline: Guardado en este dispositivo, para usarlo sin conexión.
    tabs: Páginas
    contents: Contenido
    needsScript: Esta herramienta necesita JavaScript. Las reglas y las páginas de consulta funcionan sin él.
  pages:
    play:
      title: Jugar
      tab: Jugar
      blurb: Contra bots, o pasándose el teléfono.
    rules:
      title: Reglas
      tab: Reglas
      blurb: El reglamento completo.
    practice:
      title: Práctica
      tab: Práctica
      blurb: Aprende los versículos por tu cuenta.
    verses:
      title: Versículos
      tab: Versículos
      blurb: Todas las cartas, con su cita.
  play:
    tooFew: Palabra Hablada necesita {needed} cartas, y esta baraja tiene {count}.
    noGame: Esta baraja tiene sus propias reglas, que el teléfono no conoce. Juega con las cartas impresas.
    firstCards: Esta baraja tiene {count, number} cartas. Se reparte de entre las primeras {used, number}.
    lobby:
      players: '{fixed, select, true {{minPlayers} bandos} other {De {minPlayers} a {maxPlayers} jugadores}}'
      chairs: ¿Quién juega? Las personas comparten este teléfono.
      sitter: Quién juega en el puesto {number}
      sitters:
        person: Persona
        beginner: Bot fácil
        good: Bot bueno
        expert: Bot experto
      back: Juegos
      deal: Repartir
    table:
      bot: Bot {number}
      you: Tú
      menu: Menú
      log: La partida hasta ahora
      help: Cómo se juega
      controls: >-
        Para leer una carta, mantenla presionada o usa Ampliar. Con teclado, las flechas recorren las cartas, Espacio
        elige una y Z la amplía.
      rules: Todas las reglas
      home: Seguir más tarde
      leave:
        question: ¿Terminar esta partida?
        detail: Todavía no acaba, y se perderá.
        action: Terminar la partida
      felt: La mesa
      marks:
        good: Marcada.
        bad: Tachada.
        new: Recién tomada.
      news: Lo que acaba de pasar
      waiting: Juega {name}…
      pass: Pasa el teléfono a {name}.
      claim: Soy {name}
      hidden: La mano está oculta.
      addressed: '{name}: {prompt}'
      hint: Pista
      hinted: 'Pista: {hint}'
      skip: Saltar
      enlarge: Ampliar
      pick: Elegir esta carta
      previous: Carta anterior
      next: Carta siguiente
      close: Cerrar
      answer: Responder
      seconds: '{seconds} s'
      lastCall: Quedan {seconds} segundos.
      carryOn: Continuar
      again: Jugar otra vez
      cannotGoOn: Esta partida no puede seguir
      deckChanged: La baraja cambió después de repartir las cartas.
      damaged: No se puede leer lo que se guardó de ella.
    spoken-word:
      title: Palabra Hablada
      goal: Di de qué libro es un versículo y gana su carta.
      settings:
        exact:
          label: Más difícil
          note: Di también el capítulo y el versículo.
        untimed:
          label: Sin reloj
          note: Tómate el tiempo que quieras para responder.
        teams:
          label: Por equipos
          note: Cada bando es un equipo, y recibe más cartas.
        cards:
          label: Cartas por bando
          choice: '{choice} cartas por bando'
        scoring:
          label: Cada carta ganada vale
          choice: '{choice, select, cards {Un punto} other {Su número}}'
      steps:
        ask:
          prompt: Elige qué versículo preguntar.
          tip: Busca uno difícil. Si no aciertan el libro, la carta es tuya.
        answer:
          prompt: ¿De qué libro es?
          tip: Si aciertas, ganas la carta.
        answerExactly:
          prompt: ¿Cuál es la cita exacta?
          tip: En el juego difícil, para ganar la carta hacen falta libro, capítulo y versículo.
      progress: Carta {number} de {count}
      points: '{count, plural, one {punto} other {puntos}}'
      pile: 'Ganadas por {you, select, true {ti} other {{name}}}'
      hand: Tus cartas
      ask: Preguntar este
      asked: Preguntaste
      pickFirst: Toca la carta que quieres preguntar.
      field: '{exact, select, true {Libro, capítulo y versículo} other {Libro}}'
      giveUp: No lo sé
      oneOf: Está en {books}.
      verdict: '{correct, select, true {¡Correcto!} other {{yours, select, true {¡La carta es tuya!} other {Es {card}.}}}}'
  tool:
    unsaved: Este navegador no está guardando nada. Deja esta página abierta, o se perderá lo que has hecho aquí.
    homeScreen:
      advice: >-
        Safari puede borrar lo guardado aquí tras una semana sin visitas. Para evitarlo, toca Compartir y agrega esta
        página a la pantalla de inicio. Allí se empieza de cero, así que hazlo pronto.
      done: Entendido
    list:
      separator: ', '
      and: '{others} y {last}'
      or: '{others} o {last}'
    oneLess: Uno menos para {name}
    score: Puntos que lleva {name}
    oneMore: Uno más para {name}
    newGame: Nueva partida
    askNewGame:
      question: ¿Dejar esta partida?
      detail: Se borrarán sus puntos.
      action: Empezar otra partida
    cancel: Cancelar
    clear: Borrar
    undo: Deshacer
    redo: Rehacer
    ofStep: '{name}: {step}'
    undone: 'Se deshizo: {step}'
    redone: 'Se rehízo: {step}'
    added: Agregar {name}
    removed: Quitar {name}
    switched: '{on, select, true {Activar} other {Desactivar}} «{name}»'
    ordinal: '{place}.º'
  players:
    heading: Jugadores
    add: Agregar un jugador
    start: Empezar la partida
    unnamed: Jugador {number}
    nameOf: Nombre del jugador {number}
    remove: Quitar a {name}
    wins: Gana {name}
  practice:
    groups:
      finding: Encuentra la cita
      saying: Di el versículo
    modes:
      choose: Elegir
      book: Libro
      exact: Cita
      hidden: Con huecos
      letters: Iniciales
      recite: Recitar
    set: Versículos nuevos de
    category: Categoría
    allCategories: Todas las categorías
    loading: Cargando…
    notLoaded: No se pudieron cargar estos versículos. Conéctate a internet y vuelve a cargar la página.
    number: '{count, number}'
    piles:
      due: Por repasar
      learning: En estudio
      known: Aprendidos
    aboutPiles:
      due: Ya toca repasarlos.
      learning: Vuelven dentro de pocos días.
      known: Pueden descansar una semana o más.
    started: 'Has empezado {started, number} de {count, plural, one {# versículo} other {# versículos}}'
    wait: '{days, plural, =0 {hoy} =1 {mañana} other {en # días}}'
    showMore: Mostrar más
    back: Volver a la práctica
    today: >-
      {reviews, plural, =0 {{fresh, plural, one {# versículo nuevo} other {# versículos nuevos}} para hoy.}
      other {# por repasar{fresh, plural, =0 {} one { y # nuevo} other { y # nuevos}}.}}
    nothingDue: 'Listo por hoy. Vuelve {days, plural, =1 {mañana} other {en # días}}.'
    start: Empezar
    anyway: Seguir practicando
    learnMore: Aprender {count} más
    reworded: >-
      {count, plural, one {Cambiaron las palabras de # versículo de esta baraja, así que toca repasarlo.}
      other {Cambiaron las palabras de # versículos de esta baraja, así que toca repasarlos.}}
    gone: >-
      {count, plural, one {# versículo que practicaste no está en esta baraja. Su progreso se conserva.}
      other {# versículos que practicaste no están en esta baraja. Su progreso se conserva.}}
    beyondChoosing: Para que un versículo cuente como aprendido, escribe su cita o dilo. Elegir no basta.
    stop: Parar por ahora
    progress: '{place} de {count} · aciertos: {known}'
    step: respuesta {place}
    askExact: Libro, capítulo y versículo
    askBook: ¿De qué libro es?
    giveUp: Dímelo
    check: Comprobar
    verdict: '{right, select, true {Correcto, es {reference}.} other {No, es {reference}.}}'
    next: Siguiente
    stages:
      read: Un versículo nuevo. Léelo en voz alta.
      say: Dilo en voz alta.
      judge: ¿Lo sabías?
    hide: Ahora inténtalo
    blank: hueco
    oneWord: Una palabra
    show: Mostrar el versículo
    notYet: Todavía no
    knewIt: Lo sabía
    score: '{known} de {count}'
    missed: >-
      {count, plural, =0 {Acertaste todos.} one {Falta # versículo por aprender.}
      other {Faltan # versículos por aprender.}}
    retry: Repetir los que fallé
    done: Terminar
    learners:
      who: Quién practica
      unnamed: Estudiante {number}
      manage: Nombres y archivos
      name: Nombre
      kept: >-
        {count, plural, =0 {Todavía no hay versículos practicados.}
        one {# versículo practicado, guardado solo en este dispositivo. Con un archivo lo proteges o lo llevas a otro.}
        other {# versículos practicados, guardados solo en este dispositivo. Con un archivo los proteges o los llevas a otro.}}
      save: Guardar en un archivo
      add: Agregar estudiante
      action: Quitar
      question: ¿Quitar a {name}?
      detail: >-
        {count, plural, =0 {No hay progreso que perder.}
        one {Se perderá el progreso de # versículo, a menos que esté en un archivo.}
        other {Se perderá el progreso de # versículos, a menos que esté en un archivo.}}
    file:
      open: Abrir un archivo guardado
      heading: Progreso de {name}
      unnamed: Progreso guardado
      holds: >-
        Este archivo tiene respuestas de {count, plural, one {# versículo} other {# versículos}}. Al agregarlas no se
        pierde nada.
      target: Agregarlas a
      newLearner: Alguien nuevo
      add: Agregar el progreso
      added: >-
        {count, plural, =0 {Todo lo de ese archivo ya estaba aquí.} one {Se agregó el progreso de # versículo.}
        other {Se agregó el progreso de # versículos.}}
      unsaved: Este navegador no guardó el progreso. Conserva el archivo y vuelve a intentarlo.
      refused: '{cause} No se cambió nada.'
    faults:
      huge: “{file}” ocupa más de {most} MB, demasiado para un archivo de progreso.
      unreadable: No se pudo leer “{file}”. Cópialo a este dispositivo y vuelve a intentarlo.
      foreign: “{file}” no es un archivo de progreso. Elige uno que se haya guardado desde esta página.
      encoding: Otro programa volvió a guardar “{file}” y cambió sus letras. Usa la copia original, o guárdalo como UTF-8.
      broken: “{file}” está incompleto, o lo cambió otro programa. Usa la copia original, o guarda una nueva.
      damaged: “{file}” está dañado en “{place}”. Usa otra copia, o guarda una nueva.
      newer: “{file}” viene de una versión más nueva de este sitio. Conéctate a internet y vuelve a cargar la página.
      empty: “{file}” no tiene ningún progreso.
      otherDeck: “{file}” es de la baraja “{other}” y no tiene ninguno de estos versículos. Ábrelo en esa baraja.
    clock:
      behind: Este dispositivo dice que hoy es {today}, pero hay respuestas del {latest}. Revisa su fecha.
      trust: La fecha es correcta
      question: ¿Hoy es {today}?
      detail: Las respuestas con fecha posterior contarán como de hoy.
      action: Pasarlas a hoy
    earlier:
      run: 'Una ronda anterior ({mode}): {answered} de {count} respondidos; aciertos: {known}.'
      carryOn: Continuar
    askDrop:
      action: Descartar la ronda
      question: ¿Descartar esta ronda?
      detail: Se perderán su avance y su puntuación. Los versículos que ya tienen día de repaso lo conservan.
  verses:
    allPages: Las {count} páginas
    more: Más versículos
    previous: Anterior
    first: Primera página
    next: Siguiente
    page: Versículos, {number} de {count}
    range: De {first} a {last}

rules:
  errors:
    gameOver: La partida terminó.
    notYourTurn: No es tu turno.
    notHeld: >-
      {holder, select,
      centre {Esa carta no está en el centro: {card}.}
      other {Esa carta no está en tu mano: {card}.}}
    deckChanged: 'Esta partida se repartió con otra baraja: la actual no tiene la carta {card}.'
    deckDiffers: Esta partida se repartió con otra baraja, o con esta antes de que cambiara.
    spokenWord:
      askFirst: 'No hay nada que responder: te toca preguntar.'
      answerFirst: 'Los bandos preguntan por turnos: responde antes de preguntar.'
  describe:
    player: Jugador {number}
    namesake: '{name} ({number})'
    you: Tú
    and: '{first} y {last}'
    result: '{who, select, you {Ganas tú} many {{player} comparten la victoria} other {{player} gana}}.'
    deal: Reparte la siguiente ronda.
    discard: Descarta {card}.
    round: Se reparte la ronda {round}.
    starts: '{who, select, you {Empiezas tú} other {Empieza {player}}}.'
    drew: '{who, select, you {Tomas} other {{player} toma}} {cards}.'
    drewUnseen: '{who, select, you {Tomas} other {{player} toma}} {count, plural, one {una carta} other {# cartas}}.'
    discarded: '{who, select, you {Descartas} other {{player} descarta}} {card}.'
    reshuffled: Se barajan los descartes para formar un mazo nuevo.
  spokenWord:
    ask: Lee en voz alta {card}.
    answer: Responde «{answer}».
    timeOut: No des ninguna respuesta.
    asked: '{who, select, you {Lees} other {{player} lee}} {card}.'
    askedUnseen: '{who, select, you {Lees} other {{player} lee}} un versículo.'
    answered: >-
      {who, select, you {Respondes} other {{player} responde}} «{answer}»,
      y {correct, select, true {es correcto} other {no es correcto}}.
    timedOut: '{who, select, you {No respondes} other {{player} no responde}}.'
    kept: '{who, select, you {Te llevas} other {{player} se lleva}} la carta, {card}.'
  answers:
    book: >-
      {count, plural, =0 {Ese no es el nombre de un libro. Revisa cómo lo escribiste.} =1 {¿Quisiste decir {suggestion}?}
      other {Eso puede ser más de un libro. ¿Cuál quieres decir?}}
    numbers: >-
      {count, plural, =1 {¿Quisiste decir {suggestion}?} other {Escribe el capítulo, dos puntos y el versículo.}}
    incomplete: Di el capítulo y el versículo, además del libro.
