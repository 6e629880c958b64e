# The Spanish of this deck's own words: by field, each English phrase with its translation. It is model-translated.
# `versedeck init` and `versedeck translate` put these in place of the English. A test holds the two together.

subtitle:
  A verse for every struggle: Un versículo para cada lucha

blurb:
  A heart is turned up, and with it a struggle. Answer it with the sword of Scripture, and hear The Counsel’s ruling. For three to seven players, one of them The Counsel.:
    Se revela un corazón, y con él una lucha. Respóndele con la espada de la Escritura y escucha el veredicto del Consejero. De tres a siete jugadores; uno de ellos es el Consejero.

name:
  Sun: Sol
  Moon: Luna
  Pride: Orgullo
  Vanity: Vanidad
  Envy: Envidia
  Greed: Avaricia
  Idolatry: Idolatría
  Lust: Lujuria
  Indulgence: Desenfreno
  Anger: Ira
  Bitterness: Amargura
  Hatred: Odio
  Fear: Temor
  Worry: Preocupación
  Doubt: Duda
  Despair: Desesperanza
  Shame: Vergüenza
  Impatience: Impaciencia
  Deceit: Engaño
  Gossip: Chisme
  Judging: Crítica
  Hypocrisy: Hipocresía
  Sloth: Pereza
  Selfishness: Egoísmo
  Discontent: Descontento
  Rebellion: Rebeldía

text:
  The light falls on you. Play a Gold Card now or, in the final tie-break, win the game.:
    La luz cae sobre ti. Juega ahora una Carta de Oro. Si es el desempate final, ganas la partida.
  The light falls on another this time. Return this card to The Counsel.:
    Esta vez la luz cae sobre otra persona. Devuelve esta carta al Consejero.

description:
  I think myself better and wiser than others, and take the credit for what I was given.:
    Creo que soy mejor y sé más que los demás, y me atribuyo el mérito de lo que he recibido.
  I need to be noticed and liked. How I look to people matters more than how I look to God.:
    Necesito que me vean y me aprecien. Me importa más cómo me ve la gente que cómo me ve Dios.
  Another person’s good news stings. I want what they have, or wish they did not have it.:
    Las buenas noticias de otros me duelen. Quiero lo que tienen, o quisiera que no lo tuvieran.
  However much I have, I want more, and I hold tightly to my money and my things.:
    Por mucho que tenga, quiero más, y me aferro a mi dinero y a mis cosas.
  Something other than God has first place. I love it, trust it and build my life around it.:
    Algo que no es Dios ocupa el primer lugar. Le doy mi amor y mi confianza, y mi vida gira a su alrededor.
  I let my eyes and thoughts linger on someone who is not mine to desire.:
    Dejo que mis ojos y mis pensamientos se detengan en alguien a quien no debo desear.
  Food, drink or pleasure has the upper hand. I know when to stop, and I carry on.:
    La comida, la bebida o el placer me dominan. Sé cuándo debo parar, y sigo.
  My temper flares when I am crossed, and I say and do things that wound.:
    Pierdo los estribos cuando me llevan la contraria, y digo y hago cosas que hieren.
  I keep an old hurt alive. I go over it again and again, and I will not forgive.:
    Mantengo abierta una vieja herida. Vuelvo a ella una y otra vez, y no quiero perdonar.
  I wish someone harm. I want to pay them back, and would be glad to see them fall.:
    Le deseo el mal a alguien. Quiero desquitarme, y me alegraría su caída.
  Something or someone frightens me so much that I shrink from what I ought to do.:
    Algo o alguien me asusta tanto que no me atrevo a hacer lo que debo.
  My mind circles round what might go wrong, and I carry tomorrow’s troubles today.:
    Mi mente da vueltas a lo que podría salir mal, y cargo hoy con los problemas de mañana.
  I am no longer sure that God means what he says, or that he will do it.:
    Ya no sé si Dios habla en serio, ni si cumplirá lo que dice.
  I feel forsaken and worn out. I cannot see things getting better, and I want to give up.:
    Siento que me abandonaron y no tengo fuerzas. No veo que las cosas mejoren, y quiero rendirme.
  My past accuses me. I feel too stained to be forgiven, and I want to hide from God.:
    Mi pasado me acusa. Siento que lo que hice no tiene perdón, y quiero esconderme de Dios.
  I cannot bear to wait, for God or for other people. I want it settled now.:
    No soporto esperar, ni a Dios ni a los demás. Quiero que todo se resuelva ya.
  I lie, cheat or cover up when the truth would cost me something.:
    Miento, hago trampa o encubro las cosas cuando la verdad me costaría algo.
  I pass on what is not mine to tell, and run people down when they are not there.:
    Cuento lo que no me toca contar, y hablo mal de la gente cuando no está.
  I am quick to find fault with people, to think the worst of them and to condemn.:
    Enseguida les encuentro faltas a los demás, pienso lo peor de ellos y los condeno.
  I put on a godly face. What I say I believe is not how I live when no one is looking.:
    Aparento piedad. Lo que digo creer no es lo que vivo cuando nadie me ve.
  I put off the good I know I should do, and give half an effort to the rest.:
    Dejo para después el bien que sé que debo hacer, y lo demás lo hago a medias.
  My plans and my comfort come first. Other people’s needs are someone else’s concern.:
    Mis planes y mi comodidad van primero. Las necesidades de los demás no son asunto mío.
  I grumble at my lot. I dwell on what is missing, and forget to give thanks for what is here.:
    Me quejo de lo que me tocó. Pienso en lo que me falta, y olvido dar gracias por lo que tengo.
  I know what God asks, and I want my own way. I will not be told or corrected.:
    Sé lo que Dios pide, y quiero hacer mi voluntad. No acepto que me manden ni me corrijan.

reason:
  # Exodus 20:3
  God allows no rival a place beside him.:
    Dios no admite ningún rival delante de él.
  Money must not become a god beside him.:
    El dinero no debe ser otro dios delante de él.
  # Exodus 20:16
  God forbids false testimony.:
    Dios prohíbe el falso testimonio.
  An untrue report wrongs the neighbour it is about.:
    Un rumor falso agravia al prójimo de quien se habla.
  # Exodus 20:17
  What is your neighbour’s is not yours to crave.:
    "Lo de tu prójimo no te pertenece: no lo codicies."
  God forbids even the wish to grasp another’s goods.:
    Dios prohíbe hasta el deseo de tener lo ajeno.
  Desiring another’s spouse is forbidden by name.:
    Se prohíbe expresamente desear al cónyuge ajeno.
  Stop measuring your lot by the house next door.:
    Deja de comparar lo tuyo con la casa de al lado.
  # Leviticus 19:18
  Bearing a grudge is forbidden outright.:
    Guardar rencor está claramente prohibido.
  Love for your neighbour takes the place of revenge.:
    En vez de vengarte, ama a tu prójimo.
  Give your neighbour the care you give yourself.:
    Cuida de tu prójimo como cuidas de ti.
  Wish your neighbour the good you wish yourself.:
    Desea para tu prójimo el bien que deseas para ti.
  Do not let your temper turn to revenge.:
    No dejes que tu enojo se vuelva venganza.
  Love guards a neighbour’s good name from idle talk.:
    Quien ama a su prójimo no anda con chismes sobre él.
  Give your neighbour the fair hearing you would want.:
    Escucha a tu prójimo como quisieras que te escucharan.
  # Numbers 23:19
  "God cannot lie: what he has said, he will do.":
    "Dios no miente: lo que ha dicho, lo hará."
  God has not changed his mind about blessing his people.:
    Dios no se arrepiente de bendecir a su pueblo.
  "You can afford to wait: he will do what he has said.":
    "Puedes esperar en paz: él hará lo que ha dicho."
  "People lie, but God never does: take after him.":
    "El hombre miente, pero Dios nunca: sigue su ejemplo."
  # 1 Samuel 15:22
  God wants obedience more than any offering.:
    Dios quiere obediencia más que sacrificios.
  Saul’s show of worship could not hide disobedience.:
    Los sacrificios de Saúl no taparon su desobediencia.
  # 1 Samuel 16:7
  Looks that impress people do not impress God.:
    La apariencia impresiona al hombre, pero no a Dios.
  God sees past the outside to the heart.:
    "Dios ve más allá de lo externo: mira el corazón."
  You see only the surface of another person.:
    De los demás solo ves lo que está ante tus ojos.
  God is not swayed by the stature you are proud of.:
    A Dios no le impresiona la grandeza de la que presumes.
  # Job 31:1
  Job settled beforehand where his eyes would not rest.:
    Job decidió de antemano dónde no pondría los ojos.
  # Psalm 23:4
  The Shepherd is with you in the darkest valley.:
    El Pastor está contigo en el valle más oscuro.
  Even in death’s shadow there is company and comfort.:
    Aun en sombra de muerte hay compañía y aliento.
  If the worst comes, he will be with you in it.:
    Si llega lo peor, él estará allí contigo.
  # Psalm 27:14
  "Wait on the Lord: the psalm says it twice.":
    "Espera a Jehová: el salmo lo dice dos veces."
  "Take courage: the Lord will make your heart strong.":
    "Esfuérzate y cobra aliento: tu esperanza es Jehová."
  Strength is promised to the heart about to faint.:
    Hay aliento para el corazón que está por desmayar.
  Wait for the Lord, and he will steady your heart.:
    Espera a Jehová, y tu corazón cobrará aliento.
  "When faith falters, wait: he will strengthen you.":
    Si tu fe flaquea, espera en él y cobrarás aliento.
  # Psalm 34:13
  Keep every misleading word off your lips.:
    Guarda tus labios de toda palabra engañosa.
  Keep your tongue from spiteful talk.:
    Guarda tu lengua de hablar con malicia.
  Stop the wounding word before it is spoken.:
    Detén la palabra hiriente antes de decirla.
  # Psalm 34:18
  A broken heart is where the Lord draws near.:
    Jehová está cerca del corazón quebrantado.
  He saves the crushed in spirit; he does not shun them.:
    Él salva a los de espíritu abatido; no los rechaza.
  The Lord is near the lowly, who know they need him.:
    Jehová está cerca del humilde, que sabe que lo necesita.
  The Lord is close to you in the hurt that you carry.:
    Jehová está cerca de ti en el dolor que llevas.
  # Psalm 37:7
  Be still, and give God time to act.:
    Aquiétate, y dale tiempo a Dios para obrar.
  Do not fret over someone else’s success.:
    No te alteres porque a otro le va bien.
  Resting in the Lord takes the place of fretting.:
    En vez de alterarte, espera en Jehová.
  God sees the wrongdoer, so rage need not consume you.:
    "Dios ve al que hace el mal: que no te consuma la ira."
  Rest in God, though others seem to fare better.:
    Espera en Dios, aunque a otros les vaya mejor.
  "You can rest: the wrongdoer will not win in the end.":
    "Puedes descansar: el que hace el mal no ganará al final."
  God will deal with the schemer; plot nothing in return.:
    Dios juzgará al que trama el mal; no trames tú otro.
  There is rest in the Lord, even while evil seems to win.:
    Hay descanso en Jehová, aunque el mal parezca ganar.
  # Psalm 42:11
  The psalmist was downcast too, and found hope in God.:
    También el salmista se abatió, y esperó en Dios.
  Question your unrest, and turn it towards God.:
    Pregúntale a tu alma por qué se turba, y mira a Dios.
  Taunted about his God, the psalmist still hopes in him.:
    Se burlan de su Dios, y el salmista aún espera en él.
  A shaken soul can still hope in the God who saves.:
    El alma turbada aún puede esperar en el Dios que salva.
  "Hope can wait: the day for praise is still to come.":
    "La esperanza sabe aguardar: aún has de alabarlo."
  Look from what is missing to the God who is yours.:
    Aparta la vista de lo que falta, y mira a tu Dios.
  # Psalm 73:25
  Nothing in heaven or on earth compares with God.:
    Nada en el cielo ni en la tierra se compara con Dios.
  Asaph envied the wicked until he saw he had God.:
    Asaf envidió a los malos hasta ver que tenía a Dios.
  Whoever has God has what is most worth wanting.:
    Quien tiene a Dios tiene lo mejor que se puede desear.
  God is more to be desired than all the earth offers.:
    Dios vale más que todo lo que ofrece la tierra.
  Let your deepest desire be for God himself.:
    Que tu deseo más hondo sea Dios mismo.
  When all else fails, you still have God.:
    Cuando todo lo demás falla, aún tienes a Dios.
  # Psalm 103:2-3
  Count what God has given, and bless him for it.:
    Cuenta los beneficios de Dios, y bendícelo por ellos.
  He forgives all your sins, not just some of them.:
    Él perdona todas tus iniquidades, no solo algunas.
  "Every good you have is his gift: give him the credit.":
    "Todo bien que tienes es regalo suyo: dale el mérito."
  Remember his gifts to you before counting another’s.:
    Recuerda lo que él te dio antes de contar lo ajeno.
  The God who forgives and heals is still good to you.:
    El Dios que perdona y sana sigue siendo bueno contigo.
  # Proverbs 3:27-28
  Do not hold back the good you are able to do.:
    No te niegues a hacer el bien que está a tu alcance.
  Do not put off until tomorrow the good due today.:
    No dejes para mañana el bien que debes hacer hoy.
  Do not cling to what is due to someone else.:
    No te aferres a lo que le corresponde a otro.
  # Proverbs 6:6-8
  The ant works in good time without being told.:
    La hormiga trabaja a tiempo sin que nadie la mande.
  # Proverbs 10:18
  Hatred is folly, however well it is hidden.:
    El odio sigue siendo odio, por más que se encubra.
  Lying to cover what you feel is a fool’s way.:
    Quien finge para encubrir su odio está mintiendo.
  Whoever spreads a slander is called a fool.:
    A quien echa mala fama se le llama necio.
  Friendly lips over a hostile heart are condemned.:
    Los labios amables mienten si el corazón odia.
  A grudge masked by kind words is a grudge still.:
    El rencor tapado con palabras amables sigue ahí.
  # Proverbs 11:13
  A faithful friend does not turn a secret into gossip.:
    El amigo fiel no convierte una confidencia en chisme.
  # Proverbs 12:15
  The wise take advice; the fool insists on his way.:
    El sabio sigue el consejo; el necio, su propio camino.
  Being always right in your own eyes marks a fool.:
    Creer que siempre tienes la razón es de necios.
  # Proverbs 12:22
  God detests lies and delights in honest dealing.:
    Dios abomina la mentira y se complace en la verdad.
  God delights in a life as true as its words.:
    Dios se complace en quien vive la verdad que dice.
  # Proverbs 14:30
  Envy rots the one who carries it.:
    La envidia pudre por dentro a quien la lleva.
  A heart at peace gives life to the whole body.:
    El corazón apacible da vida a todo el cuerpo.
  # Proverbs 15:1
  A gentle reply puts out what harsh words inflame.:
    La respuesta blanda apaga lo que la áspera enciende.
  # Proverbs 16:18
  A haughty spirit is the last step before a fall.:
    La altivez es el último paso antes de la caída.
  A head swollen with admiration is set for a fall.:
    Quien se hincha con los aplausos va camino de caer.
  A spirit too proud to be corrected is heading for ruin.:
    El altivo que no acepta corrección va hacia la ruina.
  # Proverbs 17:9
  Idle retelling of a friend’s slip parts close friends.:
    Chismear sobre el desliz de un amigo rompe la amistad.
  Love does not use a forgiven slight as a weapon.:
    El amor no usa como arma un desaire ya perdonado.
  Love does not harp on a friend’s small failings.:
    El amor no insiste en los pequeños defectos del amigo.
  Love looks for a way to mend, not a way to get even.:
    El amor busca cómo sanar, no cómo desquitarse.
  # Proverbs 19:11
  Good sense makes anger wait.: La cordura detiene el furor.
  It is an honour to let a petty slight go.:
    Es una honra dejar pasar un pequeño desaire.
  The wise are slow to react when provoked.:
    El prudente tarda en reaccionar cuando lo provocan.
  Excusing a small fault is finer than hunting for it.:
    Disculpar un pequeño error es mejor que buscarlo.
  There is more honour in mercy than in getting even.:
    Hay más honra en la misericordia que en el desquite.
  # Proverbs 21:6
  What a lie gains blows away, and leads to death.:
    Lo ganado con mentira se esfuma y lleva a la muerte.
  Wealth is not worth a lie, for it will not last.:
    La riqueza no vale una mentira, pues no durará.
  # Proverbs 23:20-21
  Too much food and drink end in poverty.:
    Comer y beber sin medida acaba en pobreza.
  A drowsy life ends in rags.:
    Quien se la pasa durmiendo termina en harapos.
  # Proverbs 24:17
  Take no pleasure in your enemy’s fall.:
    No te alegres de la caída de tu enemigo.
  Do not be glad when a rival stumbles.:
    No te alegres cuando tropieza tu rival.
  You can want justice without gloating over a fall.:
    Puedes querer justicia sin gozarte en la caída ajena.
  # Proverbs 25:28
  Without self-control, every craving walks in.:
    Sin dominio propio, cualquier apetito te invade.
  An unruled temper leaves you without defences.:
    Un carácter sin rienda te deja sin defensas.
  Ungoverned desire leaves the walls down.:
    El deseo sin rienda deja los muros derribados.
  A hasty spirit is as exposed as a city without walls.:
    El espíritu impulsivo es como una ciudad sin muro.
  # Proverbs 27:2
  Do not advertise yourself; leave praise to others.:
    No presumas; deja que sean otros quienes te alaben.
  Your own mouth is not the one to praise you.:
    No le toca a tu propia boca alabarte.
  # Proverbs 28:13
  Covering up fails; owning up finds mercy.:
    De nada sirve encubrir; confesar trae misericordia.
  Sin behind a good front will not prosper.:
    El pecado tras una buena fachada no prosperará.
  Mercy waits for the one who comes out of hiding.:
    Hay misericordia para quien deja de esconderse.
  Mercy is for those who admit sin and give it up.:
    Hay misericordia para quien confiesa y se aparta.
  # Proverbs 29:25
  Dread of people’s opinion is a trap; God is a refuge.:
    El miedo al qué dirán atrapa; confiar en Dios levanta.
  Living by what people think of you is a snare.:
    Vivir pendiente del qué dirán es una trampa.
  You can trust the Lord with what you cannot control.:
    Puedes confiarle a Jehová lo que no está en tus manos.
  # Ecclesiastes 5:10
  The love of silver is a hunger silver cannot feed.:
    El amor al dinero es un hambre que el dinero no sacia.
  Having more will not make you satisfied.:
    Tener más no te va a saciar.
  Wealth cannot fill the heart that loves it.:
    La riqueza no llena el corazón que la ama.
  The wealth you envy would not satisfy you either.:
    La riqueza que envidias tampoco te saciaría.
  An appetite for plenty is never filled by more.:
    El apetito de abundancia no se sacia con más.
  # Isaiah 1:18
  God makes the deepest stain as white as snow.:
    Dios deja blanca como la nieve la peor mancha.
  God calls his rebel children to come and be made clean.:
    Dios llama a sus hijos rebeldes para limpiarlos.
  # Isaiah 41:10
  You need not fear, for God himself is with you.:
    "No tienes por qué temer: Dios mismo está contigo."
  "Do not be dismayed: his help is promised.":
    "No desmayes: él ha prometido ayudarte."
  When your strength is gone, his hand holds you up.:
    Cuando te faltan las fuerzas, su diestra te sustenta.
  "God gives you his own word: I am with you, I will help.":
    "Dios te da su palabra: estoy contigo, y te ayudaré."
  # Isaiah 54:4
  God promises his people their shame will be forgotten.:
    "Dios promete a su pueblo: «Olvidarás tu vergüenza»."
  "Do not dread disgrace: God will take it away.":
    "No temas la afrenta: Dios la quitará."
  God tells forsaken Zion that her grief will not last.:
    Dios dice a Sion, abandonada, que su dolor pasará.
  # Jeremiah 2:13
  Every substitute for God is a cistern that leaks.:
    Todo sustituto de Dios es una cisterna rota.
  To walk away from God is to leave the only spring.:
    Dejar a Dios es dejar la única fuente de agua viva.
  Pleasure is a cracked cistern; God is the spring.:
    El placer es una cisterna rota; Dios es la fuente.
  # Lamentations 3:22-23
  Even among ruins, mercy is new each morning.:
    Aun entre ruinas, su misericordia es nueva cada mañana.
  Nothing in your past can use up his compassion.:
    Nada de tu pasado puede agotar su misericordia.
  His faithfulness is great, whatever the day looks like.:
    Grande es su fidelidad, venga como venga el día.
  Tomorrow will come with new mercies of its own.:
    El día de mañana traerá nuevas misericordias.
  Each morning brings a fresh mercy to be thankful for.:
    Cada mañana trae una nueva misericordia que agradecer.
  # Micah 7:8
  In the dark, the Lord himself will be your light.:
    En las tinieblas, Jehová mismo será tu luz.
  A fall is not the end, whoever gloats over it.:
    Una caída no es el fin, aunque alguien la celebre.
  Neither foe nor darkness has the last word.:
    Ni el enemigo ni las tinieblas tienen la última palabra.
  # Habakkuk 2:3
  "God’s word has its set time: wait for it.":
    "La palabra de Dios tiene su tiempo: espérala."
  The promise may seem slow, but it will not prove false.:
    La promesa parece tardar, pero no mentirá.
  "The wait will end: what God has appointed will come.":
    "La espera terminará: lo que Dios dispuso vendrá."
  # Matthew 5:28
  The lustful look is already adultery in the heart.:
    Mirar con lujuria ya es adulterio en el corazón.
  # Matthew 5:44
  Pray for your enemy’s good instead of plotting harm.:
    Ora por el bien de tu enemigo en vez de tramar su mal.
  You can pray for an enemy without excusing the wrong.:
    Puedes orar por un enemigo sin justificar lo que hizo.
  Do not trade curse for curse; turn to prayer.:
    No devuelvas maldición por maldición; ponte a orar.
  # Matthew 6:1
  Good done for an audience has no reward from God.:
    Dios no recompensa el bien que haces para que te vean.
  Giving for show is only play-acting.:
    Hacer el bien para lucirse es puro teatro.
  Do not parade your goodness.: No hagas alarde de tu justicia.
  # Matthew 6:24
  Money is a master, and serving it shuts God out.:
    El dinero es un amo, y servirle deja fuera a Dios.
  A heart has room for only one master.:
    En el corazón solo cabe un señor.
  You cannot claim one master while you serve another.:
    No puedes llamar señor a uno mientras sirves a otro.
  # Matthew 6:30
  He who clothes the grass will provide for you.:
    El que viste la hierba también proveerá para ti.
  Little faith can learn from his care for the fields.:
    Si tienes poca fe, mira cómo Dios cuida el campo.
  You matter far more to God than the grass he clothes.:
    Para Dios vales mucho más que la hierba que él viste.
  He who dresses the fields knows what you need.:
    El que viste los campos sabe lo que necesitas.
  # Matthew 6:33
  Seek God first, and he will see to your needs.:
    Busca primero a Dios, y él añadirá lo que necesitas.
  First place belongs to God and his kingdom.:
    El primer lugar es de Dios y de su reino.
  Seek his kingdom ahead of possessions.:
    Busca su reino antes que los bienes.
  God’s kingdom comes before your own plans and comfort.:
    El reino de Dios va antes que tus planes y tu comodidad.
  Set your heart on his kingdom, not on what you lack.:
    Pon el corazón en su reino, no en lo que te falta.
  # Matthew 6:34
  Leave tomorrow’s troubles until tomorrow.:
    Deja para mañana el afán de mañana.
  Do not live in dread of a day that has not come.:
    No vivas con miedo a un día que no ha llegado.
  Live today; tomorrow need not be settled yet.:
    Vive el día de hoy; no tienes que resolver ya el mañana.
  # Matthew 7:5
  Deal with your own beam before another’s speck.:
    Saca tu propia viga antes que la mota ajena.
  "Jesus names it: correcting others, excusing yourself.":
    Jesús llama hipócrita al que corrige y no se corrige.
  Your own fault may be the larger one.:
    Tu propia falta puede ser la más grande.
  See to your own faults before you chat about another’s.:
    Atiende tus faltas antes de chismear sobre las ajenas.
  # Mark 4:40
  With Christ in the boat, the storm is no cause to fear.:
    Con Cristo en la barca, no hay que temer la tormenta.
  Jesus asks for faith from those who doubted his care.:
    Jesús pide fe a quienes dudaron de su cuidado.
  Jesus meets the disciples’ panic with a call to trust.:
    Al pánico de los suyos, Jesús responde llamando a la fe.
  # Mark 9:24
  Bring your unbelief to Jesus, and ask his help.:
    Lleva tu incredulidad a Jesús, y pídele ayuda.
  Jesus heard a worn-out father who could barely hope.:
    Jesús escuchó a un padre agotado y casi sin esperanza.
  # Mark 10:45
  Christ came to serve and to give his life away.:
    Cristo vino para servir y dar su vida.
  The greatest of all took the servant’s place.:
    El más grande de todos tomó el lugar del siervo.
  Christ came to serve, not to be waited on and admired.:
    Cristo vino a servir, no a ser servido y admirado.
  Christ gave his own life to set you free.:
    Cristo dio su propia vida para rescatarte.
  # Mark 11:25
  Bring the grudge to your Father, and begin to forgive.:
    Lleva el rencor a tu Padre, y empieza a perdonar.
  When you pray, give up the wish for revenge.:
    Cuando ores, renuncia al deseo de venganza.
  Bring your anger to prayer, where forgiving can start.:
    "Lleva tu enojo a la oración: allí empieza el perdón."
  # Luke 6:46
  Calling him Lord is empty if you ignore his words.:
    Llamarlo Señor es en vano si no haces lo que dice.
  If he is your Lord, do what he says.:
    Si él es tu Señor, haz lo que dice.
  Do what your Lord says, instead of putting it off.:
    Haz lo que dice tu Señor, sin dejarlo para después.
  # Luke 9:23
  Following Christ begins with saying no to self.:
    Seguir a Cristo empieza por negarse a uno mismo.
  A disciple denies himself daily.:
    El discípulo se niega a sí mismo cada día.
  Give up your own way, and follow his.:
    Deja tu propio camino, y sigue el suyo.
  Deny the desire instead of obeying it.:
    Dile que no al deseo en vez de obedecerlo.
  Following Christ comes before every other love.:
    Seguir a Cristo va antes que cualquier otro amor.
  Following him is something to get up and do daily.:
    "Seguirlo es tarea de cada día: ponte en marcha."
  A disciple gives up the lead, and walks behind Christ.:
    El discípulo cede el primer puesto, y va tras Cristo.
  # Luke 12:2
  Jesus warns that every mask will come off.:
    Jesús advierte que toda máscara caerá.
  Whatever is covered up will come to light.:
    Todo lo encubierto será descubierto.
  Spite whispered behind a back will be heard in the open.:
    La malicia dicha a espaldas de otro saldrá a la luz.
  # Luke 12:15
  Life is not measured by how much you own.:
    La vida no se mide por cuánto posees.
  More possessions would not give you more life.:
    Tener más bienes no te daría más vida.
  "Beware of coveting: owning more is not living more.":
    "Guárdate de codiciar: tener más no es vivir más."
  Possessions cannot bear the weight of a whole life.:
    Los bienes no pueden sostener toda una vida.
  # Luke 21:34
  Feasting and drink leave the heart heavy and unready.:
    Glotonería y embriaguez dejan el corazón cargado.
  "Life’s cares can weigh the heart down: take heed.":
    "Ten cuidado: los afanes de la vida cargan el corazón."
  # John 8:7
  Only the sinless may throw the first stone.:
    Solo quien esté sin pecado puede arrojar la piedra.
  The accusers had sins of their own.:
    Los acusadores tenían sus propios pecados.
  No one is without sin, so no one is above another.:
    Nadie está sin pecado, así que nadie es más que otro.
  Jesus stood up for a woman whom others had shamed.:
    Jesús defendió a la mujer que otros avergonzaban.
  # John 14:27
  Christ leaves his peace, so you need not be afraid.:
    "Cristo te deja su paz: no tienes por qué temer."
  His peace quiets a troubled heart.:
    Su paz aquieta el corazón turbado.
  Christ gives his own peace to friends in sorrow.:
    Cristo da su propia paz a sus amigos afligidos.
  # John 20:29
  Jesus blesses those who believe without seeing.:
    Jesús llama bienaventurado al que cree sin ver.
  # Acts 20:35
  There is more blessing in giving than in getting.:
    Hay más bendición en dar que en recibir.
  Paul worked to give, not to gain.:
    Pablo trabajaba para dar, no para acumular.
  Work hard, so that you can support the weak.:
    Trabaja con empeño, para sostener a los enfermos.
  # Romans 8:1
  For those in Christ, no condemnation is left.:
    Para los que están en Cristo ya no hay condenación.
  # Romans 12:15
  Make another’s joy your own.: Haz tuyo el gozo del otro.
  Enter into what others feel, glad or sad.:
    Comparte lo que otros sienten, sea gozo o llanto.
  Weep at another’s trouble instead of enjoying it.:
    Llora con el dolor ajeno en vez de disfrutarlo.
  # Romans 12:19
  Repayment belongs to God, not to you.:
    La venganza es de Dios, no tuya.
  God cares about justice; you need not take revenge.:
    A Dios le importa la justicia; no tienes que vengarte.
  The wrong matters to God, and he will judge it justly.:
    A Dios le importa el agravio, y lo juzgará con justicia.
  # Romans 13:13-14
  Leave revelry and drink; do not cater to the flesh.:
    Deja glotonerías y borracheras; no cedas a la carne.
  Make no plans that give desire its chance.:
    No hagas caso de la carne ni des ocasión al deseo.
  Envy belongs to the night; live as in the day.:
    La envidia es de la noche; anda como de día.
  Quarrelling has no place in those who put on Christ.:
    Quien se viste de Cristo no anda en pleitos.
  Behave in private as you would in broad daylight.:
    Pórtate en privado como lo harías a plena luz del día.
  # Romans 14:10
  Your brother answers to Christ, and so do you.:
    Tu hermano dará cuenta a Cristo, y tú también.
  Do not look down on one who faces the same Judge.:
    No menosprecies a quien estará ante el mismo Juez.
  "Do not belittle a brother: Christ is Judge of you both.":
    "No rebajes a tu hermano: Cristo es el Juez de los dos."
  # 1 Corinthians 6:12
  Even a lawful pleasure must not master you.:
    Ni siquiera un placer lícito debe dominarte.
  "Paul’s reply to sexual licence: be mastered by nothing.":
    "Ante el libertinaje, Pablo dice: que nada te domine."
  Let no good thing gain power over you.:
    Que nada te domine, por bueno que sea.
  # 1 Corinthians 6:19-20
  "Your body is the Spirit’s temple: honour God in it.":
    "Tu cuerpo es templo del Espíritu: honra a Dios en él."
  Your body was bought for God, not for its appetites.:
    Tu cuerpo fue comprado para Dios, no para sus apetitos.
  You belong to God, so live for more than yourself.:
    "Eres de Dios: no vivas solo para ti."
  "God bought you at a price: honour him, not your own way.":
    "Dios te compró por precio: hónralo a él, no a tu antojo."
  # 1 Corinthians 13:4-5
  Love gives people time, and does not rush them.:
    El amor da tiempo a los demás, y no los apura.
  Love does not resent another’s good.:
    Al amor no le duele el bien ajeno.
  Love is not puffed up.: El amor no se llena de orgullo.
  Love does not show itself off.:
    El amor no presume.
  Love does not seek its own advantage.:
    El amor no busca lo suyo.
  Love is not easily provoked.: El amor no se irrita.
  Love does not feed a grudge.:
    El amor no alimenta el rencor.
  Love is kind, and plans no harm.:
    El amor es benigno, y no planea ningún mal.
  Love does not think the worst of people.:
    El amor no piensa mal de los demás.
  Love is kind to people behind their backs too.:
    El amor es benigno también con quien no está presente.
  # Galatians 1:10
  You cannot live for applause and serve Christ.:
    No puedes vivir para el aplauso y servir a Cristo.
  Christ’s servant speaks up, whoever is displeased.:
    El siervo de Cristo habla, aunque a otros no les agrade.
  A faith put on to please people does not serve Christ.:
    La fe que se finge para agradar no sirve a Cristo.
  # Galatians 5:26
  Stop craving empty glory.: Deja de codiciar la vana gloria.
  Those who walk in the Spirit do not envy each other.:
    Quienes andan en el Espíritu no se envidian.
  Conceit only provokes those around you.:
    La presunción solo irrita a quienes te rodean.
  Do not goad one another into a quarrel.:
    No provoques a los demás ni busques pleito.
  # Galatians 6:9
  Weary as you are, the good you have done is not wasted.:
    Aun si te faltan fuerzas, el bien hecho no se pierde.
  The harvest comes in its season, not before.:
    La siega llega a su tiempo, no antes.
  Keep on doing good when you would rather stop.:
    Sigue haciendo el bien cuando quisieras dejarlo.
  # Ephesians 4:25
  "Put lying away: we belong to one another.":
    "Deja la mentira: somos miembros los unos de los otros."
  Speak truth to your neighbour, not rumours about him.:
    Habla verdad con tu prójimo, no rumores sobre él.
  Take off the false front, and be truthful with others.:
    Quítate la máscara, y habla con la verdad.
  # Ephesians 4:26
  Do not let anger turn to sin or outlast the day.:
    Que el enojo no se vuelva pecado ni dure más que el día.
  Anger can be right, but do not let it set into a grudge.:
    El enojo puede ser justo, pero que no se vuelva rencor.
  Do not nurse anger until it becomes a wish to harm.:
    No alimentes el enojo hasta querer hacer daño.
  # Ephesians 4:28
  Put your hands to honest work.:
    Pon tus manos a trabajar en lo que es bueno.
  Earn so that you have something to share.:
    Trabaja para tener algo que compartir.
  The hand that took is to become a hand that gives.:
    La mano que quitaba ha de ser una mano que da.
  Give up dishonest gain for honest work.:
    Cambia la ganancia deshonesta por el trabajo honrado.
  # Ephesians 4:29
  Speak to help people, not to run them down.:
    Habla para ayudar a los demás, no para rebajarlos.
  Use words to build people up, not to pull them down.:
    Usa las palabras para edificar, no para derribar.
  Let no foul word out; speak grace instead.:
    No digas palabras que ofendan; habla con bondad.
  A lie is rotten talk, and builds nobody up.:
    La mentira es palabra corrompida, y a nadie edifica.
  # Ephesians 4:31-32
  God’s forgiveness frees you to lay bitterness down.:
    El perdón de Dios te libera para soltar la amargura.
  Rage and shouting are to be put away.:
    Deja el enojo y los gritos.
  Malice must give way to kindness.:
    La malicia debe ceder el paso a la bondad.
  Slander must be put away, along with malice.:
    Deja la calumnia, y con ella toda malicia.
  Be tender with others’ faults, as God is with yours.:
    Trata con bondad al que falla, como Dios te trata a ti.
  In Christ, God has already forgiven you.:
    En Cristo, Dios ya te perdonó.
  # Ephesians 5:18
  Let the Spirit fill the place that drink would take.:
    Que el Espíritu llene el lugar que ocuparía el vino.
  # Philippians 2:3-4
  Honour others instead of ranking yourself above them.:
    Honra a los demás en vez de creerte superior.
  Do nothing for the sake of empty glory.:
    No hagas nada por vanagloria.
  Look to others’ interests as well as your own.:
    Busca el bien de los demás, y no solo el tuyo.
  Give up rivalry, and gladly rank others higher.:
    Deja la contienda, y pon con gusto a otros primero.
  You cannot look down on those you esteem.:
    No puedes menospreciar a quienes estimas.
  Look beyond your own gain to what others need.:
    No mires solo tu ganancia, sino lo que otros necesitan.
  # Philippians 2:14
  Go about the day’s tasks without grumbling.:
    Haz las tareas del día sin refunfuñar.
  Obey God without muttering or arguing.:
    Obedece a Dios sin murmurar ni discutir.
  Do what needs doing without picking a quarrel.:
    Haz lo que hay que hacer sin buscar contiendas.
  # Philippians 4:6
  Turn every care into a prayer.:
    Convierte cada afán en una oración.
  Ask for what you lack, with thanks for what you have.:
    Pide lo que te falta, y da gracias por lo que tienes.
  Tell God about whatever frightens you.:
    Cuéntale a Dios todo lo que te asusta.
  Nothing is too heavy to bring to God in prayer.:
    Nada pesa tanto que no puedas llevarlo a Dios.
  Tell God what you want, and leave the timing to him.:
    Dile a Dios lo que deseas, y déjale a él el cuándo.
  # Philippians 4:11
  Paul learned to be content with little or with much.:
    Pablo aprendió a contentarse con poco o con mucho.
  Paul did not need more in order to be content.:
    Pablo no necesitaba más para estar contento.
  One who is content has no need of another’s lot.:
    Quien se contenta con lo suyo no necesita lo ajeno.
  Paul found that peace did not hang on having plenty.:
    Pablo vio que su paz no dependía de tener mucho.
  Paul was content while help was slow to reach him.:
    Pablo estaba contento aunque la ayuda tardaba.
  # Colossians 3:5
  Put impurity and evil desire to death.:
    Haz morir la inmundicia y los malos deseos.
  The craving for more must be put to death.:
    Hay que hacer morir el ansia de tener más.
  What you covet has become your god.:
    Lo que codicias se ha vuelto tu dios.
  Put unruly appetites to death.:
    Haz morir los apetitos desordenados.
  Give no room to coveting what others have.:
    No des lugar a codiciar lo que otros tienen.
  # Colossians 3:13
  Forgiving starts from how Christ has forgiven you.:
    Perdonar empieza por saber que Cristo te perdonó.
  Be patient with one another’s everyday failings.:
    Ten paciencia con los pequeños defectos de los demás.
  Be slow to condemn, for you were forgiven too.:
    "No te apresures a condenar: también a ti te perdonaron."
  "Christ forgave you: give up the wish to get even.":
    "Cristo te perdonó: renuncia al deseo de desquitarte."
  Raise your complaint with patience, not with rage.:
    Presenta tu queja con paciencia, no con furia.
  Christ’s forgiveness is already yours.:
    El perdón de Cristo ya es tuyo.
  # Colossians 3:23
  "Work with all your heart: it is for the Lord.":
    "Trabaja de buen ánimo: es para el Señor."
  Work for the Lord’s eye, not for people’s.:
    Trabaja para que te vea el Señor, no los hombres.
  Serve from the heart, not just when someone watches.:
    Sirve de corazón, no solo cuando alguien te mira.
  # 1 Thessalonians 5:18
  Even a hard day holds something to thank God for.:
    Hasta en un día difícil hay algo que agradecer a Dios.
  Thanks for your own gifts leaves less room for envy.:
    Agradecer lo tuyo deja menos lugar a la envidia.
  # 2 Timothy 1:7
  God’s gift is power, love and a sound mind, not fear.:
    Dios da fortaleza, amor y templanza, no temor.
  God gives a sound mind in place of dread.:
    Dios da templanza en lugar de temor.
  Self-control is among the gifts that God gives.:
    La templanza es uno de los dones que Dios da.
  # 2 Timothy 2:22
  Run from desire, towards what is pure.:
    Huye del deseo, y corre hacia lo que es puro.
  Flee your cravings, and chase better things.:
    Huye de los malos deseos, y busca cosas mejores.
  # Titus 2:11-12
  Grace trains us to live with self-control.:
    La gracia nos enseña a vivir con templanza.
  Grace teaches us to say no to worldly desires.:
    La gracia enseña a renunciar a los deseos mundanos.
  Grace turns us from ungodliness to godly living.:
    La gracia nos lleva de la impiedad a una vida piadosa.
  Grace teaches us to refuse the world’s craving for more.:
    La gracia enseña a renunciar al ansia de tener más.
  Grace teaches a godliness that is lived, not just worn.:
    La gracia enseña a vivir la piedad, no a aparentarla.
  God’s saving grace has come for all, and that means you.:
    La gracia que salva vino para todos, también para ti.
  # Hebrews 3:15
  When you hear his voice, do not harden your heart.:
    Cuando oigas su voz, no endurezcas tu corazón.
  "He still speaks today: keep your heart open to him.":
    "Él sigue hablando hoy: mantén abierto el corazón."
  The day to answer his voice is today.:
    El día para responder a su voz es hoy.
  Israel’s grumbling in the desert hardened its heart.:
    Las quejas en el desierto endurecieron a Israel.
  # Hebrews 6:12
  Do not grow sluggish; copy those who kept on.:
    No cedas a la pereza; imita a los que perseveraron.
  The promises are inherited through patience.:
    Las promesas se heredan por la paciencia.
  Follow those who believed, and received the promise.:
    Imita a los que creyeron y heredaron la promesa.
  Others waited long too, and the promise came to them.:
    Otros también esperaron mucho, y la promesa llegó.
  # Hebrews 10:23
  Do not waver, for he who promised is faithful.:
    No titubees, porque fiel es el que prometió.
  Hope rests on his faithfulness, not on your strength.:
    La esperanza se apoya en su fidelidad, no en tu fuerza.
  A faithful God is a firm hold in frightening times.:
    En tiempos de miedo, puedes aferrarte a un Dios fiel.
  "Hold on through the wait: he keeps his promises.":
    "Sigue firme en la espera: él cumple sus promesas."
  # Hebrews 13:5
  "Stop grasping for more: God himself stays with you.":
    "Deja de ansiar más: Dios mismo se queda contigo."
  What you have is enough, because you have him.:
    Lo que tienes basta, porque lo tienes a él.
  Be satisfied with your own, not coveting another’s.:
    Conténtate con lo tuyo, sin codiciar lo ajeno.
  Whatever you may lack, he will never leave you.:
    Te falte lo que te falte, él no te dejará.
  You will never face anything alone.:
    Nunca enfrentarás nada a solas.
  He has promised never to forsake you.:
    Él ha prometido no desampararte.
  "He himself has said it: he will never leave you.":
    "Él mismo lo ha dicho: nunca te dejará."
  # James 1:6
  Ask in faith, not tossed about like a wave.:
    Pide con fe, y no vayas y vengas como las olas.
  # James 1:19-20
  "Be slow to anger: it does not do God’s work.":
    "Tarda en enojarte: la ira no obra la justicia de Dios."
  Listen first; be slow to speak and slow to flare.:
    Escucha primero; no te apresures a hablar ni a enojarte.
  Be quicker to listen than to talk.:
    Date más prisa en escuchar que en hablar.
  Your fury will not bring about God’s justice.:
    Tu furia no hará la justicia de Dios.
  Hear the whole story before you give a verdict.:
    Escucha toda la historia antes de dar tu veredicto.
  Be quick to hear God’s word, and slow to answer back.:
    Date prisa en oír a Dios, y no en contradecirlo.
  # James 1:22
  Hearing without doing is only the look of faith.:
    Oír sin hacer es solo apariencia de fe.
  Get up and do what you have heard.:
    Levántate y haz lo que has oído.
  The word is to be obeyed, not merely heard.:
    La palabra es para obedecerla, no solo para oírla.
  # James 1:26
  An unbridled tongue makes religion worthless.:
    Una lengua sin freno hace vana la religión.
  Seeming religious is not the same as being so.:
    Parecer religioso no es lo mismo que serlo.
  Bridle the tongue that temper lets loose.:
    Refrena la lengua que el enojo desata.
  A tongue left free to lie makes religion empty.:
    La lengua que miente sin freno hace vana la religión.
  # James 4:6
  Pride sets God against you; humility receives his grace.:
    Dios resiste al soberbio, y al humilde le da gracia.
  Grace goes to the humble, not to those who show off.:
    La gracia es para el humilde, no para el que presume.
  God resists a defiant heart, and helps a humble one.:
    Dios resiste al que lo desafía, y ayuda al humilde.
  However low you feel, he has more grace to give.:
    Por mucho que te pese el pasado, él da mayor gracia.
  # James 4:11
  Do not slander one another or run each other down.:
    No calumnies ni desacredites a tu hermano.
  To judge your brother is to sit above God’s law.:
    Juzgar a tu hermano es ponerte sobre la ley de Dios.
  Your place is to keep God’s law, not to sit above it.:
    Te toca cumplir la ley de Dios, no ponerte sobre ella.
  # 1 Peter 2:1-2
  Lay aside all ill will.: Deja toda malicia.
  Lay aside every kind of guile.: Deja toda clase de engaño.
  Pretence is to be put off like old clothes.:
    El fingimiento se deja como la ropa vieja.
  Drop your envies, and hunger for the word instead.:
    Deja las envidias, y desea más bien la palabra de Dios.
  Be done with all talk that runs others down.:
    Deja toda palabra que desacredite a los demás.
  Set down old ill will, and feed on what helps you grow.:
    Suelta el viejo rencor, y busca lo que te hace crecer.
  Lay aside spiteful fault-finding.:
    Deja la crítica malintencionada.
  # 1 Peter 5:6-7
  Humble yourself, and leave the lifting up to God.:
    Humíllate ante Dios, y deja que él te levante.
  Throw every care on him, for he cares for you.:
    Echa toda tu ansiedad en él, porque él cuida de ti.
  He will lift you up in his own time.:
    Él te levantará cuando sea el tiempo.
  Give up your own way, and trust God’s caring hand.:
    Deja tu terquedad, y confía en la mano que te cuida.
  "Hand him what you dread: you are in his care.":
    "Entrégale lo que temes: estás bajo su cuidado."
  "You are not forgotten: he cares, and will lift you up.":
    "Dios no te olvida: él cuida de ti y te levantará."
  You need not lift yourself up; leave that to God.:
    No tienes que ensalzarte; déjaselo a Dios.
  # 1 John 1:9
  Whatever you confess, he forgives and washes away.:
    Todo lo que le confiesas, él lo perdona y lo limpia.
  Admit your sin instead of denying it.:
    Reconoce tu pecado en vez de negarlo.
  Confess, instead of claiming to have no sin.:
    Confiesa, en vez de decir que no tienes pecado.
  # 1 John 2:15-16
  Love of the world crowds out love for the Father.:
    El amor al mundo desplaza el amor al Padre.
  Do not set your heart on the world’s goods.:
    No pongas el corazón en las cosas del mundo.
  "The lust of the flesh is of the world: do not love it.":
    "La concupiscencia de la carne es del mundo: no la ames."
  Do not give your love to the world’s pleasures.:
    No entregues tu amor a los placeres del mundo.
  Showing off belongs to the world, not to the Father.:
    La ostentación es del mundo, no del Padre.
  Boasting of who you are does not come from God.:
    La soberbia de la vida no viene de Dios.
  Craving all that your eyes see is not from the Father.:
    Codiciar todo lo que ves no viene del Padre.
  # 1 John 3:17
  God’s love does not shut out a brother in need.:
    El amor de Dios no se cierra al hermano necesitado.
  Goods held back from the needy show love is missing.:
    Negar tus bienes al necesitado muestra falta de amor.
  A claim to love God is empty if the hand stays shut.:
    De nada vale decir que amas a Dios si no compartes.
  # 1 John 4:20
  No one can love God and hate a brother.:
    Nadie puede amar a Dios y aborrecer a su hermano.
  Claiming to love God while hating is a lie.:
    Decir que amas a Dios mientras odias es mentir.
  Love for God draws the heart away from a grudge.:
    El amor a Dios aparta el corazón del rencor.
  # 1 John 5:21
  Guard yourself from whatever takes God’s place.:
    Guárdate de todo lo que ocupe el lugar de Dios.
