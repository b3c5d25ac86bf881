# Spanish, model-translated. The English file has the notes for translators.

## The language

language-name = Español
language-choice = spanish
language-discord-locales = es-ES es-419

## Words that people type, with spaces between them. Case and accents make no difference. Everybody
## can type every language's words, so none may mean something else in another language.

typed-dragon = dragón dragones
typed-bird = pájaro pájaros ave aves águila águilas
typed-sun = sol soles
typed-sword = espada espadas sable sables catana catanas
typed-blank = blanco blancos blanca blancas vacío vacíos vacía vacías
typed-anzen = centro
typed-horizontal = horizontal horizontales horizontalmente
typed-vertical = vertical verticales verticalmente
typed-diagonal = diagonal diagonales diagonalmente
typed-forwards = adelante delante frente
typed-backwards = atrás detrás
typed-up = arriba
typed-down = abajo
typed-right = derecha
typed-left = izquierda
typed-1 = uno un una
typed-2 = dos
typed-3 = tres
typed-4 = cuatro
typed-5 = cinco
typed-6 = seis
typed-7 = siete
typed-8 = ocho
typed-9 = nueve
typed-10 = diez
typed-fillers = casilla casillas casillero casilleros cuadro cuadros paso pasos de del desde hasta hacia para al el la en
typed-days = d día días
typed-hours = h hr hrs hs hora horas
typed-minutes = m min mins minuto minutos
typed-weeks = sem semana semanas
typed-and = y
typed-no-clock = ninguno ninguna sin
typed-yes = s sí
typed-no = n no
typed-quit = salir

## Commands. Discord allows a description 100 characters.

command-samurai = Juega a Samurai, el juego de mesa, jugada a jugada
command-samurai-admin = Modera Samurai en este servidor
apps-menu-challenge = Desafiar a Samurai
command-learn = Aprende a jugar en cinco minutos, practicando
command-challenge = Desafía a alguien, o lanza un desafío abierto
command-play = Busca rival para una partida puntuable
command-move = Haz tu jugada
command-board = Mira una partida, como imagen o como texto
command-games = Mira tus partidas, primero las que te esperan
command-explore = Prueba jugadas de ambos bandos en privado y planea tus respuestas
command-draw = Ofrece tablas
command-takeback = Pide deshacer tu último turno (partidas amistosas)
command-resign = Ríndete, o cancela si aún no cuesta nada (pide confirmación)
command-moretime = Dale más tiempo a tu rival
command-vacation = Detén tus relojes mientras no estás
command-replay = Repasa una partida, analízala u obtén un GIF o un registro
command-watch = Mira las partidas en curso
command-puzzle = Resuelve el problema del día, u otro por dificultad
command-leaderboard = Mira la clasificación de este servidor
command-league = Mira la liga: tu división, tus partidas y las temporadas pasadas
command-ladder = Mira la escalera, únete y desafía a alguien de más arriba
command-profile = Mira la puntuación y las partidas de alguien
command-settings = Ajusta avisos de turno, recordatorios, vista, entrenador, idioma y bloqueos
command-rules = Lee las reglas, con imágenes
command-privacy = Consulta, exporta o elimina los datos que se guardan sobre ti
command-help = Mira la lista de comandos
command-home = Empieza aquí: qué hacer ahora, y todo lo demás
command-admin-show = Mira qué falla, los ajustes, la actividad y el registro de moderación
command-admin-panel = Publica el panel del club y haz de este canal el del club
command-admin-move = Trae aquí lo que perdió su canal: el club, la liga o la escalera
command-admin-alerts = Elige si te aviso por MD cuando algo que creaste te necesite
command-admin-feed = Elige qué se publica en el canal del club: resultados y el problema del día
command-admin-together = Ajusta, termina o desactiva la partida del servidor contra el ordenador
command-admin-board = Elige el tablero de los desafíos que no indican uno
command-admin-channel = Elige el canal de las partidas
command-admin-clock = Elige el reloj por defecto
command-admin-language = Elige el idioma de los mensajes públicos
command-admin-end = Termina una partida en curso, o corrige el resultado de una de liga
command-admin-annul = Anula un resultado y corrige las puntuaciones
command-admin-ban = Veta a alguien en las partidas del servidor (pide confirmación)
command-admin-unban = Levanta el veto a alguien
command-admin-export = Obtén los resultados del servidor para una hoja de cálculo
command-group-league = Organiza una liga, temporada tras temporada
command-admin-league-open = Abre la inscripción a una liga en este canal
command-admin-league-set = Cambia el nombre, el reloj, el rol, la repetición o el canal de la liga
command-admin-league-start = Cierra la inscripción y empieza ya la temporada
command-admin-league-cancel = Detén la liga, ahora o tras esta temporada (pide confirmación)
command-admin-league-remove = Retira a alguien de la temporada
command-admin-league-export = Descarga la tabla y las partidas de una temporada
option-opponent = Tu rival: una persona o yo. Si lo omites, cualquiera puede aceptar
option-colour = Tu color. Empieza Rojo; al azar si no eliges
option-colour-red = rojo
option-colour-black = negro
option-colour-random = al azar
option-announcement = Por ejemplo, «2 blanco» o «c1-c3»
option-game = Qué partida, si no es la de este hilo
option-text = Describe el tablero con palabras, para lectores de pantalla
option-clock = Como 2d (por jugada), 3d+1d/7d (reserva) o ninguno. Si lo omites, el habitual
option-rated = Si la partida cuenta para la puntuación; por defecto, sí
option-level = Mi nivel, de 1 (por defecto) a { $most }, cuando juegas contra mí
option-board = standard, fresh (nuevo) o un número de tablero. Por defecto, el del servidor
option-grade = La dificultad. Si la omites, el problema del día
option-grade-easy = fácil
option-grade-medium = medio
option-grade-hard = difícil
option-format = Jugada a jugada (por defecto), o un archivo para compartir
option-format-steps = jugada a jugada
option-format-gif = un GIF animado
option-format-record = un registro, en texto plano
option-line = Jugadas para probar, como «c1-c3 a11-a9» o «c1 2 dragón, 2 blanco»
option-page = La página que quieres abrir
option-forced = Jugar por mí cuando solo hay una jugada legal
option-forced-false = esperarme
option-forced-true = jugarla por mí
option-view = Qué bando va abajo en tus tableros privados. En los públicos, siempre Rojo
option-view-red = Rojo
option-view-own = mi bando
option-coach = Contra la máquina, avisarme antes de una jugada que pierde en el acto
option-coach-true = activado
option-coach-false = desactivado
option-move = La jugada en la que abrir la partida
option-time = Cuánto, como 2d o 6h. Por defecto, { $usual }, o menos con un reloj corto
option-days = Cuántos días. Por defecto, todos los que te quedan
option-player = De quién es el perfil; por defecto, el tuyo
option-reminders = Dónde avisarte cuando te quede poco tiempo
option-reminders-thread = en el hilo de la partida
option-reminders-dm = por MD
option-reminders-off = desactivados
option-preview = Ver y confirmar también las jugadas escritas
option-preview-false = solo con botones
option-preview-true = también al escribirlas
option-language = El idioma del bot. En automático, el de Discord
option-language-auto = automático
option-challenges = Quién puede desafiarte
option-challenges-anyone = cualquiera
option-challenges-opponents = mis rivales anteriores
option-challenges-nobody = nadie
option-block = Alguien que ya no podrá desafiarte
option-unblock = Alguien que podrá volver a desafiarte
option-action = Qué hacer. Eliminar pide confirmación
option-action-show = ver qué se guarda
option-action-export = exportar mis datos
option-action-delete = eliminar mis datos
option-channel = Dónde se lanzan los desafíos. Si lo omites, en cualquier canal
option-result = Cómo termina; por defecto, sin resultado
option-result-abort = cancelada, sin resultado
option-result-red = gana Rojo
option-result-black = gana Negro
option-result-draw = tablas
option-games = Mantenerme en este número de partidas, buscando otra cuando una termine
option-turns = Cómo avisarte de que es tu turno
option-turns-thread = una mención en el hilo
option-turns-dm = un MD por turno
option-turns-daily = un MD al día
option-hour = La hora del MD diario, en UTC
option-feed = Qué resultados se publican
option-feed-off = desactivadas
option-feed-results = resultados: una línea por partida puntuable
option-feed-weekly = semanal: un mensaje por semana
option-puzzle = Si se publica un problema cada día
option-puzzle-hour = La hora del problema del día, en UTC
option-window = Cuánto dura cada votación, de 1m a 3d
option-end = Termina la partida en curso, tras confirmar
option-enabled = Si los miembros pueden jugar juntos
option-servers-board = standard, fresh (nuevo) o un número de tablero
option-file = Tu propio tablero, en texto o CSV: 11 líneas de 11 casillas
option-named-player = La persona
option-reason = El motivo. La persona lo verá si intenta jugar
option-name = El nombre de la liga
option-sign-up-days = Cuántos días dura la inscripción; por defecto, { $days }
option-league-clock = Como 2d (por jugada) o 3d+1d/7d (reserva). Por defecto, el del servidor
option-repeat = Si a cada temporada le sigue otra; por defecto, sí
option-role = Un rol que pasa a quien gane el título. Necesito Gestionar roles
option-new-clock = El reloj desde la próxima temporada, como 2d (por jugada) o 3d+1d/7d (reserva)
option-new-repeat = Si a cada temporada le sigue otra
option-new-channel = Adónde van las publicaciones y las partidas nuevas de la liga
option-season = El número de la temporada; por defecto, la última
option-dms = Si recibes esos MD, en todos los servidores

## Buttons and menus

button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-block = Bloquear
button-move = Mover
button-rematch = Revancha
button-confirm = Confirmar
button-back = Atrás
button-cancel = Cerrar
button-resign = Rendirse
button-abort = Cancelar partida
button-accept-draw = Aceptar tablas
button-accept-takeback = Permitir deshacer
button-next-game = Siguiente partida
button-end-vacation = Terminar vacaciones
button-text = Como texto
button-picture = Como imagen
button-previous = Anterior
button-next = Siguiente
button-first = Inicio
button-last = Final
button-replay = Repasar
button-review = Analizar
button-hint = Pista
button-again = Reintentar
button-explore = Explorar
button-reset = Reiniciar
button-play-first = Jugar { $mv }
button-save-plan = Guardar como plan
button-plans = Mis planes ({ $plans })
button-replace = Reemplazar
button-remove-all = Quitar todos
button-gif = GIF
button-record = Registro
button-learn = Cómo se juega
button-lesson = Probar la lección
button-start-again = Empezar de nuevo
button-stop = Parar
button-rules = Reglas
button-flip = Girar
button-skip = Saltar
button-anyway = Jugar de todos modos
button-another-move = Elegir otra
button-solution = Ver la solución
button-last-step = Último paso: la defensa
button-accept-challenge = Aceptar el desafío
button-export = Exportar mis datos
button-ask-erase = Eliminar mis datos…
button-erase = Eliminar para siempre
button-play = Jugar
button-join = Jugar esta partida
button-together = Jugar juntos
button-vote = Votar
button-vote-anyway = Votar igualmente
button-my-vote = Mi voto
button-change-vote = Cambiar mi voto
button-withdraw-vote = Retirar mi voto
button-follow = Seguir
button-unfollow = Dejar de seguir
button-solve = Resolver
button-puzzle = Problema
button-leaderboard = Clasificación
button-watch = Observar
button-share = Compartir
button-open-board = Abrir el tablero
button-my-games = Mis partidas
button-home = Inicio
button-more = Más
button-practise = Practicar
button-no-waiting-alerts = No avisarme de quién espera
button-waiting-alerts = Avisarme si alguien espera
button-go-back = Volver a la jugada { $number }
button-undo = Deshacer
button-opponents = Rivales
button-opponent = Jugar contra { $name }
button-daily-puzzle = Problema del día
button-my-level = A mi nivel
button-next-puzzle = Siguiente problema
button-more-puzzles = Más problemas
button-course = Curso
button-mistakes = Mis errores
button-better-move = Buscar una jugada mejor
button-lines = Variantes y gráfico
button-go-on = Continuar
button-challenge = Desafiar a alguien
button-challenge-anybody = Lanzar un desafío abierto
button-profile = Mi perfil y mis partidas
button-vacation = Vacaciones
button-settings = Ajustes
button-privacy = Mis datos
button-commands = Todos los comandos
button-offer-draw = Ofrecer tablas
button-takeback = Deshacer mi jugada
button-give = Dar { $time } más
button-ask-resign = Rendirse…
button-ask-abort = Anular o rendirse…
pick-the-rest = Todo lo demás
pick-other-setting = Cambiar otro ajuste
button-play-meanwhile = Practicar mientras tanto
button-close-club = Retirar el panel
button-league = Liga
button-ladder = Escalera
button-enter = Unirse
button-leave = Salir
button-last-season = Parar tras esta temporada
button-play-on = Sí, pero seguir las partidas
button-join-next = Unirse a la próxima temporada
button-no-role = No dar ningún rol
button-mute-alerts = No más MD como este
button-dismiss = Dejarlo así
button-log = Registro
button-admin-help = Para la moderación
button-ban-and-annul = { $wins ->
        [one] Vetar y anular 1 victoria
       *[other] Vetar y anular { $wins } victorias
    }
pick-server = Elige un servidor
pick-plan = Quitar un plan
pick-move = Elige una jugada
pick-among = { $moves ->
        [one] Elige la única jugada
       *[other] Elige entre { $moves } jugadas
    }
pick-samurai = Elige un samurái
pick-destination = Elige adónde va
pick-to-play = Elige qué jugada hacer
pick-game = Elige una partida
pick-board = Abrir un tablero
pick-unfinished = Continúa una partida sin terminar
pick-opponent = Elige un rival
pick-withdraw = Retirar un desafío
pick-unblock = Desbloquear a alguien
pick-remark = Seguir una variante en el tablero
pick-chapter = Abrir un capítulo
pick-jump = Ir a una jugada
pick-division = Ver otra división
pick-season = Ver otra temporada
pick-defender = Desafiar a alguien
page = Página { $page } de { $pages }

## The game's words

red = Rojo
black = Negro
dragon = dragón
bird = pájaro
sun = sol
sword = espada
blank = blanco
shiro = SHIRO
anzen = ANZEN
symbol = { $symbol ->
        [dragon] { dragon }
        [bird] { bird }
        [sun] { sun }
        [sword] { sword }
       *[blank] { blank }
    }
a-symbol = { $symbol ->
        [sword] una { symbol }
       *[other] un { symbol }
    }
no-symbol = { $symbol ->
        [sword] ninguna { symbol }
       *[other] ningún { symbol }
    }
reach-across = { $least } a { $most } casillas, empezando por { a-symbol }
reach-anywhere = { $least } a { $most } casillas, en cualquier dirección
order = Mueve de { $reach }.

## Challenges

challenge-named = { $opponent }, { $challenger } te desafía a una partida de **Samurai**.
challenge-anyone = { $challenger } busca una partida de **Samurai**. Cualquiera puede aceptar.
challenge-rematch = { $opponent }, { $challenger } te ofrece la **revancha**.
challenge-by-lot = Los colores se sortean.
challenge-as-red = { $challenger } juega con Rojo y empieza.
challenge-as-black = { $challenger } juega con Negro, así que empiezas tú.
challenge-ratings = { $count ->
        [one] Puntuación
       *[other] Puntuaciones
    }: { $players }
challenge-in-a-dm = Por MD solo puedes jugar contra mí. Omite `opponent`, o desafía a esa persona en un servidor.
challenge-declined = { $opponent } rechazó el desafío de { $challenger }.
challenge-withdrawn = { $challenger } retiró un desafío.
challenge-expired = El desafío de { $challenger } ha caducado.
challenge-self = No puedes jugar contra ti. Elige a otra persona, u omite `opponent` para que acepte cualquiera.
challenge-bot = Los demás bots no pueden aceptar desafíos. Elígeme a mí o a una persona, u omite `opponent` para que acepte cualquiera.
challenge-outsider = Esa persona no está en este servidor, así que no vería tu desafío.
challenge-excluded = { $player } no puede ver este canal, así que no vería ni tu desafío ni la partida. Lánzalo en un canal que también vea, o pide a la moderación que le dé aquí el permiso **Ver canal**.
access-unknown = Discord no me dice quién puede ver el canal, así que no he empezado nada. Vuelve a intentarlo en un momento.
you-cannot-see = Estas partidas se juegan en { $channel }, que no puedes ver. Pide a la moderación los permisos **Ver canal** y **Leer el historial de mensajes** allí.
player-cannot-see = { $player } no puede ver { $channel }, así que no puede jugar allí.
player-has-left = { $player } ha salido de este servidor.
cannot-see-dm = Querías jugar a Samurai en **{ $server }**, pero las partidas son en { $channel }, que no puedes ver, así que no tendrás ninguna allí. Vuelve a pedirlo cuando la moderación te dé acceso.
no-bot-user = Este servidor tiene mis comandos, pero no mi usuario de bot, así que no puedo publicar partidas aquí. Alguien con Gestionar servidor puede añadirme con [este enlace](<{ $link }>).
challenge-own = Este desafío es tuyo. Pulsa Retirar si ya no lo quieres.
challenge-not-yours = Este desafío es para { $opponent }. Lanza el tuyo con `/samurai challenge`.
challenge-taken = Este desafío ya fue aceptado.
challenge-closed = Este desafío ya no está abierto.
challenge-unwelcome = { $player } no está disponible para esta partida.
challenge-too-soon = Tu último desafío a { $player } fue rechazado o retirado. Podrás volver a intentarlo { $when }.
too-many-challenges = Tienes { $most } desafíos abiertos en este servidor, que es el límite. Retira uno primero.
too-many-games = Tienes { $most } partidas en curso en este servidor, que es el límite. Termina una primero.
    .table = Hay { $most } partidas en curso, que es el límite. Termina una primero.
too-many-games-other = { $player } tiene { $most } partidas en curso en este servidor, que es el límite.
    .table = { $player } tiene { $most } partidas en curso, que es el límite.
to-anyone = cualquiera
you-withdrew = Retiraste el desafío.
wrong-channel = En este servidor, las partidas empiezan en { $channel }. Lanza allí tu desafío.
withdraw-not-yours = Solo { $challenger } puede retirar este desafío.
rematch-waiting = Ya ofreciste la revancha.
rematch-started = Esa revancha ya empezó.
rematch-agreed = Tu rival también quiere la revancha, así que empieza ya.
missing-permissions = No puedo llevar una partida en este canal sin estos permisos: **{ $permissions }**. Habla con la moderación, o prueba en otro canal.
no-thread = La partida se jugará en este canal. Para darle su propio hilo necesito: { $permissions }.
thread-failed = Discord no me deja abrir un hilo ahora, así que esta partida se juega aquí, en el canal.
permission-view = Ver canal
permission-send = Enviar mensajes
permission-attach = Adjuntar archivos
permission-create-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en hilos
permission-manage-roles = Gestionar roles

## A game's posts

game-name = Partida { $game }
game-title = **Partida { $game }** · { $red } contra { $black }
thread-name = Samurai { $game } · { $red } vs { $black }
played = { $player } jugó **{ $played }**.
played-planned = { $player } jugó **{ $played }**, según su plan.
played-forced = { $player } jugó **{ $played }**, jugada forzada.
played-voted = { $voters ->
        [one] { $player } jugó **{ $played }**, con el único voto.
       *[other] { $player } jugó **{ $played }**, con { $votes } de { $voters } votos.
    }
played-chain = Hubo { $count } jugadas seguidas: { $moves }
your-turn = { $player }, te toca.
spent-anzen = { $colour } gasta así su única parada en ANZEN.
spent-protection = { $colour } renuncia así a su protección.
right-anzen = ANZEN disponible
right-anzen-spent = ANZEN usado
right-protection = con protección
right-protection-gone = sin protección
rights = { $colour }: { $anzen }, { $protection }.
game-and-move = Partida { $game } · jugada { $number }
free-opening = La apertura es libre.
free-anzen = Caer en ANZEN le da a { $colour } una jugada extra, que es libre. Puede hacerla cualquier samurái.
free-protected = { $colour } no habría podido responder, pero tiene protección y recibe una jugada libre.
how-to-move = Los rayos muestran adónde puede ir cada samurái: elige abajo y verás el resultado antes de confirmar. ¿Es tu primera vez? `/samurai learn` dura cinco minutos.
    .table = Escribe una jugada, como `2 blanco` o `c1-c3`. ¿Es tu primera vez? Escribe `learn`.
why-no-dot = Una casilla que un rayo cruza sin punto ni anillo está prohibida por ahora: parar allí no dejaría respuesta, y quien tiene protección aún no puede perder.
result-iki-zumari = **¡IKI ZUMARI!** Gana { $winner }: { $loser } tenía que mover de { $reach }, y no pudo.
result-resignation = { $winner } **gana**: { $loser } se rindió.
result-timeout = { $winner } **gana**: { $loser } se quedó sin tiempo.
result-forfeit = { $winner } **gana por ausencia**: { $loser } se quedó sin tiempo sin haber movido. Las puntuaciones no cambian.
result-out-of-reach = { $winner } **gana por ausencia**: no pude contactar con { $loser } durante { $time }. Las puntuaciones no cambian.
result-repetition = **Tablas** ({ $red } contra { $black }): la misma posición se dio tres veces.
result-move-cap = **Tablas** ({ $red } contra { $black }): se llegó a las { $moves } jugadas.
result-agreement = **Tablas** ({ $red } contra { $black }): de común acuerdo.
result-ruled-win = { $winner } **gana** a { $loser }, por decisión de la moderación.
result-ruled-draw = **Tablas** ({ $red } contra { $black }), por decisión de la moderación.
result-aborted = **Partida cancelada**: { $why }. No cuenta ni para { $red } ni para { $black }.
aborted-by = { $player } decidió no jugarla
aborted-unplayed = el tiempo se agotó antes de la primera jugada
aborted-idle = nadie ha movido en { $days } días
aborted-by-moderator = la moderación le puso fin
result-annulled = ~~{ $result }~~ **Anulada** por la moderación.
result-casual = Era una partida amistosa, así que las puntuaciones no cambian.
result-damaged = { $result } Su registro está dañado, así que el tablero puede mostrar una posición anterior.

## Pictures, and the board as text. A test checks that each caption fits its picture.

caption-iki-zumari = IKI ZUMARI: gana { $colour }
caption-resignation = { $colour } gana por rendición
caption-draw = Tablas
caption-timeout = { $colour } gana por tiempo
caption-forfeit = { $colour } gana por ausencia
caption-win = Gana { $colour }
caption-aborted = Partida cancelada
caption-start = El inicio
caption-board = Tablero { $number }
caption-own-board = Tablero de este servidor
caption-coach = { $colour } no podría mover
move-number = Jugada { $number }
plate-protected = protegido
plate-analysis = Análisis
key-stranded = sin { symbol } al lado
key-dead-end = { $least ->
        [one] sin espacio para mover
       *[other] no caben { $least } casillas
    }
stuck-stranded = { $squares }: { no-symbol } por donde empezar.
stuck-hemmed-in = { $square }: { $ways }.
stuck-taken = { $first } está ocupada
stuck-blocked = el paso por { $first } está cortado en { $end }
stuck-edge = por { $squares } se saldría del tablero
stuck-anzen = el paso por { $first } solo lleva a ANZEN, ya usado
alt-board = Tablero de Samurai.
alt-analysis = Tablero de análisis, no la partida real.
alt-last-move = Última jugada: { $played }.
alt-to-move = { $colour } debe mover de { $reach }.
alt-options = Las marcas muestran { $moves }.
text-samurai = { $colour } tiene samuráis en { $squares }.
text-symbol = Las casillas de { symbol } son { $squares }.
text-rest = ANZEN es f6. Las demás casillas cuentan como blancos. Las columnas van de la a a la k, y las filas, de la 1, el borde de Rojo, a la 11.

## Making a move

samurai-entry = Samurái en { $square } · { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
all-moves-from = Las { $moves } jugadas desde { $square }…
where-to = ¿Adónde va el samurái de **{ $square }**?
confirm-move = ¿Jugar **{ $played }**?
leaves-demand = **{ $replies }**: de { $reach }.
leaves-replies = { $colour } tendría { $replies ->
        [one] 1 respuesta
       *[other] { $replies } respuestas
    }
leaves-none = { $colour } no tendría respuesta y perdería
leaves-anzen = Volverías a mover, con { $moves ->
        [one] 1 opción
       *[other] { $moves } opciones
    }
leaves-free = { $colour } tiene protección, así que responde con una jugada libre.
leaves-draw = La partida acabaría en tablas
spends-anzen = ⚠️ Así gastas tu única parada en ANZEN.
spends-protection = ⚠️ Así renuncias a tu protección: desde entonces podrás quedarte sin jugada y perder.
several-fit = Encajan { $moves } jugadas. Elige una, o escribe sus casillas, como `{ $example }`.
several-to-try = Encajan { $moves } jugadas. ¿Cuál quieres probar?
you-played = Jugaste **{ $played }**.
you-played-in = Jugaste **{ $played }** ({ $game }).
you-move-again = Ahora haz tu jugada extra.
more-followed = { $moves ->
        [one] Enseguida hubo otra jugada.
       *[other] Enseguida hubo { $moves } jugadas más.
    }
your-turn-again = Te toca otra vez.
you-win = ¡Ganaste!
cancelled = Cerrado.

## Refused moves

unreadable-empty = No veo ninguna jugada ahí.
unreadable-word = No reconozco «{ $word }» como distancia, símbolo ni casilla.
unreadable-square = La casilla { $square } no existe: van de a1 a k11.
unreadable-several = Eso describe más de una jugada.
unreadable-hint = Escribe una jugada como `2 blanco` o `c1-c3`.
illegal-game-over = La partida ha terminado.
illegal-no-samurai = { $colour } no tiene samurái en { $square }, solo en { $squares }.
illegal-not-straight = { $mv } no sigue una fila, una columna ni una diagonal.
illegal-blocked = { $mv } saltaría sobre el samurái de { $square }.
illegal-occupied = La casilla { $square } está ocupada, y los samuráis nunca capturan.
illegal-count = { $mv } recorre { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }.
illegal-announced-count = No se permite una distancia de { $count }.
illegal-first-square = { $mv } empieza por { $square } ({ $found }). Tras { $last }, la primera casilla que pises debe ser { a-symbol }.
illegal-anzen = { $colour } ya cayó en ANZEN, y solo puede hacerlo una vez.
illegal-banned = { $mv } dejaría a { $colour } sin jugada, y { $colour } tiene protección mientras tres de sus samuráis no se hayan movido nunca.
contradiction = { $mv } es { $announcement }, y eso no es lo que anunciaste. Indica solo una de las dos cosas.
no-such-move = Ninguna jugada legal encaja con eso.
first-not-last = El símbolo exigido ({ symbol }) es solo la primera casilla que pisas; el anuncio dice dónde te detienes.
allowed-counts = Tras { $last } debes mover de { $least } a { $most } casillas.
allowed-free = En una jugada libre debes mover de { $least } a { $most } casillas.
allowed-squares = Desde { $from } puedes ir a { $squares }.
allowed-announcements = Puedes jugar: { $announcements }.

## Other mistakes

not-a-player = En esta partida juega { $red } contra { $black }. Empieza la tuya con `/samurai challenge`.
not-your-turn = No es tu turno: le toca a { $player }.
no-turn-anywhere = No te toca en ninguna de tus partidas. Puedes verlas con `/samurai games`.
no-turn-here = No te toca en ninguna partida de este servidor.
waiting-elsewhere = { $games ->
        [one] **1 partida te espera en otro lugar:** { $game }
       *[other] **{ $games } partidas te esperan en otro lugar.** La más urgente: { $game }.
    }
game-over = La partida { $game } ha terminado. { $result }
old-button = La partida avanzó desde que apareció ese botón, así que no hizo nada.
    .table = La partida avanzó desde que se ofreció esa opción, así que no hizo nada.
no-games = No tienes partidas en curso aquí. Busca una con `/samurai play`, o lanza un desafío con `/samurai challenge`.
    .table = No hay ninguna partida en curso. Escribe `challenge` para empezar una.
home-title = **Samurai**
home-games-wait = { $games ->
        [one] **Una partida espera tu jugada.**
       *[other] **{ $games } partidas esperan tu jugada.**
    }
home-lesson = **Aprende el juego en cinco minutos.** Cada jugada dicta la respuesta, y pierde quien no puede mover.
home-lesson-begun = **Sigue con la lección**, en el paso { $step }.
home-unfinished = **Tu partida contra { $name } está sin terminar.**
home-puzzle = **El problema del día te espera.**
home-first-puzzle = **Prueba tu primer problema**: ganar en una jugada.
home-course = **Aprende a ganar.** Un capítulo del curso lleva unos minutos.
home-chapters = Capítulos del curso: { $chapters } de { $all }
home-opponent = Tu próximo rival es { $opponent }
home-rating = Puntuación { $rating } · { $record }
home-running = Partidas en curso: { $games }
grades-ask = **¿Qué problema?** Solo el del día cuenta para tu racha.
challenge-how = Cualquiera en este canal puede aceptar un desafío abierto. Para desafiar a una persona, toca su nombre y luego **Aplicaciones**, o usa `/samurai challenge`, que también fija el reloj y el tablero.
vacation-ask = **Las vacaciones paran tus relojes en todos los servidores.** ¿Por cuánto tiempo? Puedes volver antes.
opponent = Rival: { $player }
opponent-and-time = Rival: { $player } · su tiempo: { $time }
rating-key = Una puntuación con ? se basa aún en pocas partidas. Se empieza con 1500.
no-such-game = No encuentro esa partida aquí. Elige una de las sugerencias, o mira `/samurai games`.
    .table = Esa partida no existe. `games` muestra las que están en curso.
which-game = ¿A qué partida te refieres?
needs-server = Eso solo funciona en un servidor.
unknown-request = No reconozco eso aquí. `/samurai help` muestra lo que sé hacer.
unknown-control = Ese botón está anticuado, así que no hizo nada. Puedes seguir desde aquí.
game-restored = ⏪ **He tenido que volver a una copia de seguridad.** La partida sigue desde esta posición, y lo que pasó en ella después se ha perdido. El turno empieza de nuevo. ¡Lo siento!
busy = Ahora mismo tengo demasiado trabajo. Vuelve a intentarlo en un minuto.
too-often = Eso me da algo de trabajo, y lo has pedido varias veces seguidas. Podrás volver a pedirlo { $when }. Tus jugadas nunca tienen que esperar.
cannot-save = Ahora mismo no puedo guardar nada, así que **eso no se hizo**. No se ha perdido nada, y los relojes están parados hasta que pueda. Inténtalo más tarde.
    .table = Ahora mismo no se puede guardar nada, así que **eso no se hizo**. ¿Está lleno el disco?
posted = Publicado.
fault = Algo falló por mi parte, y no ha cambiado nada. Vuelve a intentarlo en un momento.
game-damaged = Lo que tengo guardado de la partida { $game } está dañado, así que no se puede ver ni jugar. Nadie pierde tiempo en ella, y no afecta a tus otras partidas. Si sigue en curso, la moderación puede terminarla con `/samurai-admin end`.
    .table = Lo guardado de la partida { $game } está dañado, así que no se puede ver ni jugar. Escribe `challenge` para empezar otra.

## Resigning

resign-ask = ¿Rendirte en la partida { $game }? Ganará { $opponent }.
abort-ask = La partida { $game } apenas ha empezado, así que puedes **cancelarla** y nadie pierde. Si te rindes, gana { $opponent }.
resign-done = Te rendiste en la partida { $game }.
abort-done = Cancelaste la partida { $game }.

## Lists

label-mine = #{ $game } contra { $opponent } · { $state }
label-watched = #{ $game } · { $red } vs { $black }
state-your-turn = te toca
state-their-turn = turno rival
state-finished = terminada
games-title = **Tus partidas** · { $games } en curso, te toca en { $waiting }
games-line = { $game } contra { $opponent } · { $state } · { $clock }
kind-league = liga
kind-ladder = escalera
kind-casual = amistosa
kind-practice = práctica
leaderboard-title = **Clasificación**
leaderboard-empty = Aún no ha terminado ninguna partida en este servidor. Empieza una con `/samurai challenge`.
    .table = Aún no ha terminado ninguna partida para dos.

## Clocks

days = { $n ->
        [one] 1 día
       *[other] { $n } días
    }
hours = { $n ->
        [one] 1 hora
       *[other] { $n } horas
    }
minutes = { $n ->
        [one] 1 minuto
       *[other] { $n } minutos
    }
seconds = { $n ->
        [one] 1 segundo
       *[other] { $n } segundos
    }
clock-none = sin reloj
clock-per-move = { $time } por jugada
clock-bank = { $initial } por bando, más { $increment } por turno
clock-capped = { $bank }, hasta { $cap }
stakes-rated = Puntuable
stakes-casual = Amistosa
stakes-pair-limit = Amistosa, porque ya empezaste { $games } partidas puntuables con esta persona en { $hours } horas
deadline = ⏳ El plazo vence **{ $countdown }**, el { $date }.
clock-paused = ⏸️ El reloj está parado, con { $left } por delante.
clock-held = ⏸️ No pude avisar a { $colour }, así que el reloj espera, con { $left }, hasta que mire el tablero.
time-is-up = Se acabó el tiempo en la partida { $game }. Estoy comprobando si era posible mover; si no, habrá más tiempo.
clock-not-started = ⏸️ El reloj arrancará, con { $left }, cuando se publique el tablero.
overtime = ⌛ La temporada está en prórroga: las jugadas no suman tiempo, y tampoco se puede dar.
idle-limit = Esta partida no tiene reloj, pero si nadie mueve se cancelará el { $date }.
list-due = hasta el { $date }
list-paused = vacaciones hasta el { $until }
list-held = reloj en espera
time-unreadable = No entiendo ese tiempo. Escribe una duración como `2d`, `1,5h`, `1h30` o `10 minutos`. Un reloj también puede ser `3d+1d` (una reserva que suma un día por turno), `3d+1d/7d` (lo mismo, con un tope de 7 días) o `ninguno`.
time-out-of-range = Cada duración debe estar entre { $least } y { $most }.
time-part-of-a-minute = La duración debe dar un número entero de minutos.
time-cap-too-low = El tope, tras la `/`, no puede ser menor que el tiempo inicial.
reminder-first = { $player }, recuerda que te toca en la partida { $game }.
reminder-last = { $player }, **último aviso**: se te acaba el tiempo en la partida { $game }.
dm-footer = { $game } contra { $opponent } · `/samurai settings` desactiva estos mensajes
dm-closed = No pude enviarte esto por MD.
out-of-sight = No puedes ver el canal de esta partida, o no puedes responder allí, así que tu reloj espera. Puedes seguir jugando aquí, por MD. Si no logro contactar contigo durante { $time }, pierdes por ausencia, sin cambio de puntuación. No volveré a escribirte sobre esto.
out-of-sight-closed = Te toca, pero no puedo publicar donde se juega esta partida, así que tu reloj espera. Puedes seguir jugando aquí, por MD. No volveré a escribirte sobre esto.
out-of-sight-left = Has salido del servidor de esta partida. Te toca, y **tu reloj sigue corriendo**. Puedes seguir jugando aquí, por MD. No volveré a escribirte sobre esto.
button-by-dm = Recibir sus tableros aquí
boards-by-dm = A partir de ahora, los tableros y recordatorios de esta partida te llegan por MD.
turn-news = { $player }, hay novedades en la partida { $game }.
digest-title = { $games ->
        [0] **Tus partidas de Samurai** · ninguna te espera
        [one] **Tus partidas de Samurai** · 1 espera tu jugada
       *[other] **Tus partidas de Samurai** · { $games } esperan tu jugada
    }
digest-more = …y { $games } más.
digest-draw-offered = **ofrece tablas**
digest-takeback-asked = **pide deshacer**
digest-won = ganaste
digest-lost = perdiste
digest-drawn = tablas
digest-no-result = sin resultado
digest-footer = `/samurai settings` desactiva estos mensajes
game-against = { $game } contra { $opponent } · { $state }
which-server = ¿A qué servidor te refieres?
no-server-yet = Eso depende de un servidor, y aún no has jugado en ninguno.
on-server = En **{ $server }**
unnamed-server = Servidor { $id }
gift = { $by } le dio { $time } más a { $to }.
you-gave = Le diste { $time } más a { $player }.
gift-no-clock = Esa partida no tiene reloj.
gift-too-much = Un reloj no puede pasar de { $most }.

## Vacations

away = 🌴 { $player } está de vacaciones hasta el { $until }.
vacation-on = 🌴 Estás de vacaciones hasta el { $until }, y tus relojes están parados en todos los servidores. Una jugada contra una persona las termina.
move-ends-vacation = 🌴 **Esta jugada termina tus vacaciones**, y pone en marcha tus relojes en todos los servidores.
vacation-balance = Aún tienes **{ $left }** de vacaciones, y después de estas tendrás { $after }.
vacation-short-clocks = { $games ->
        [one] **Una de tus partidas tiene un reloj de menos de { $shortest }, que sigue corriendo.**
       *[other] **{ $games } de tus partidas tienen un reloj de menos de { $shortest }, que sigue corriendo.**
    }
vacation-allowance = Tienes { $days } días por año, y solo gastas el tiempo que estés fuera. Si vuelves en menos de { $undo }, no gastas nada.
vacation-over = Tus vacaciones han terminado, y tus relojes vuelven a correr.
vacation-left = Aún tienes { $left } de vacaciones.
vacation-already-over = Esas vacaciones ya terminaron.
vacation-used-up = Ya usaste tus { $days } días de vacaciones en el último año. Tu rival aún puede darte tiempo con `/samurai moretime`.
vacation-ending = { $player }, tus vacaciones terminan el { $until }, y tus relojes volverán a correr.

## Draws and takebacks

offer-draw = { $to }, { $by } te ofrece **tablas**.
offer-takeback = { $to }, { $by } pide **deshacer** su último turno.
offer-accepted = Propuesta aceptada.
offer-declined = Propuesta rechazada.
offer-lapsed = La propuesta caducó.
offer-waiting = Ya hiciste esa propuesta, y sigue en pie.
offer-one-a-turn = Solo puedes hacer una propuesta por turno.
offer-own = Esa propuesta es tuya. Le toca responder a tu rival.
offer-closed = Esa propuesta ya no está en pie.
takeback-rated = Solo se pueden deshacer jugadas en partidas amistosas.
takeback-nothing = No tienes ninguna jugada que deshacer.
taken-back = ↩️ Se deshizo un turno.
you-offered-draw = Ofreciste tablas en la partida { $game }.
you-asked-takeback = Pediste deshacer tu último turno en la partida { $game }.
you-agreed-draw = La partida { $game } termina en tablas de mutuo acuerdo.
you-allowed-takeback = Permitiste deshacer el turno en la partida { $game }.
you-declined = Rechazaste la propuesta.

## Ratings

record = { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] 1 derrota
       *[other] { $losses } derrotas
    }, { $draws ->
        [one] 1 empate
       *[other] { $draws } empates
    }
rating-changes = Puntuaciones: { $red } · { $black }
provisional = provisional
leaderboard-provisional = Provisional (?): aún faltan partidas o rivales
leaderboard-unrated = Solo partidas amistosas
leaderboard-you = Tu puesto
leaderboard-key = victorias – derrotas – empates
profile-unrated = { $player } · aún sin puntuación
profile-rating = { $player } · puntuación **{ $rating }** (desviación { $deviation })
profile-rank = puesto { $rank } de { $players }
profile-empty = No hay partidas terminadas contra personas en este servidor.
profile-vacation = Vacaciones restantes: { $left }
profile-colour = Con { $colour }: { $record }
profile-against-you = Contra ti: { $record }
profile-past = **Partidas anteriores**
profile-running = **En curso** · { $games }
profile-puzzles = { $days ->
        [one] Racha de problemas: 1 día
       *[other] Racha de problemas: { $days } días
    }
profile-titles = 🏆 { $titles ->
        [one] Título: { $season }
       *[other] { $titles } títulos; el último: { $season }
    }
profile-ladder = Escalera: puesto { $place }
streak-wins = Victorias seguidas: { $games }
streak-losses = Derrotas seguidas: { $games }
streak-draws = Empates seguidos: { $games }
past-won = victoria contra { $opponent }
past-lost = derrota contra { $opponent }
past-drawn = tablas con { $opponent }
past-casual = amistosa
chart-title = { $games ->
        [one] Puntos tras 1 partida
       *[other] Puntos en { $games } partidas
    }
chart-alt = { $title }: mínimo { $lowest }, máximo { $highest }, ahora { $latest }.
not-for-bots = Eso es un bot. Elige a una persona.

## Settings

settings-title = **Tus ajustes**, en todos los servidores
setting = { $name }: **{ $value }**
setting-reminders = Recordatorios
setting-previews = Vista previa antes de mover
setting-forced = Si solo hay una jugada legal
setting-view = Abajo en mis tableros
setting-coach = Entrenador contra la máquina
coach-auto = en los niveles 1 a { $level }
setting-language = Idioma
setting-challengers = Quién puede desafiarme
setting-blocked = Personas bloqueadas
setting-hour = Tu MD diario llega a las **{ $time }**. Puedes cambiarlo con `hour` en `/samurai settings`.
setting-channel = Canal de las partidas
setting-clock = Reloj por defecto
setting-turns = Cuando me toca
setting-club = Canal del club
setting-feed = Novedades
setting-board = Tablero por defecto
setting-bans = Personas vetadas
setting-off = desactivado
setting-window = cada votación dura { $window }
setting-puzzle-hour = cada día, { $hour } UTC
setting-puzzle-resting = en pausa hasta que alguien resuelva uno
no-club = aún ninguno
any-channel = cualquiera
blocked = { $player } ya no puede desafiarte, y no se le ha avisado. Puedes deshacerlo en `/samurai settings`.
block-self = No puedes bloquear tu propia cuenta.

## Privacy

privacy =
    {"**"}Lo que guardo sobre ti**
    - Tu ID de Discord, nombre de usuario, nombre para mostrar e idioma, desde que juegas, practicas, cambias un ajuste o alguien te desafía o te bloquea.
    - Tu apodo en cada servidor donde juegas.
    - Tus desafíos, partidas y jugadas, con sus fechas y los ID de sus servidores y canales.
    - Tus puntuaciones, planes, vacaciones, ajustes y bloqueos, y tu avance (lección, curso, problemas) y tus últimos errores.
    - Tus inscripciones y títulos de liga, y tu puesto en una escalera.
    - Tus votos en la partida de un servidor, si la sigues, y tus intentos en los últimos problemas del día.
    - Si estás esperando partida o quieres saber quién espera, y cualquier veto en las partidas de un servidor, con su motivo.
    No leo mensajes, y solo uso esto para llevar las partidas. Lo conserva quien me aloja hasta que lo elimines, o hasta { $days } días después de que me quiten del servidor al que pertenece. Los datos eliminados siguen { $backups } días en mis copias de seguridad diarias, salvo que quien me aloja haya decidido otra cosa.
export-done = Esto es lo que guardo sobre ti. Las fechas están en milisegundos desde 1970.
export-alt = Tus datos, en JSON.
export-wait = Estoy reuniendo los datos. Un momento…
export-compressed = `{ $file }` era demasiado grande para Discord, así que va comprimido con gzip.
export-too-large = Incluso comprimido, `{ $file }` es demasiado grande para Discord. Pídeselo a quien me aloja.
erase-ask =
    {"**"}¿Eliminar tus datos en todos los servidores?** No se puede deshacer.
    Desaparecen tus nombres, ajustes, puntuaciones, partidas de práctica, problemas y avance en el curso. Tus rivales conservan sus partidas y puntuaciones, con alguien anónimo en tu lugar. Los mensajes que ya están en Discord se quedan, igual que tu ID en la lista de quien te haya bloqueado o del servidor que te haya vetado.
erase-resigns = { $games ->
        [one] ⚠️ **Te rendirás en tu partida en curso**.
       *[other] ⚠️ **Te rendirás en tus { $games } partidas en curso**.
    }
erase-done = Tus datos se han eliminado. Si vuelves a jugar, empezarás de cero.
erase-begun = Estoy eliminando tus datos. Con tantas partidas tarda un momento; no tienes que hacer nada más.
erase-busy = Todavía estoy eliminando tus datos. Vuelve a intentarlo en un minuto.
erase-server-busy = Estoy eliminando los datos que tenía este servidor antes de quitarme. Vuelve a intentarlo en un minuto.

## Moderators

admin-title = **Ajustes de este servidor**
needs-moderator = Para eso hace falta el permiso Gestionar servidor.
end-ask = ¿Terminar esta partida ahora? Resultado: **{ $result }**.
end-done = Terminaste la partida { $game }.
end-already = La partida { $game } ya terminó.
annul-ask = ¿Anular esta partida? Se borra su resultado y se recalculan las puntuaciones del servidor.
annul-done = Anulaste la partida { $game }, y las puntuaciones se han recalculado.
annul-begun = Estoy recalculando las puntuaciones del servidor sin la partida { $game }. En un momento cambiarán todas a la vez, y se avisará en el hilo de la partida.
annul-nothing = La partida { $game } no tiene resultado que anular.
annulled = La moderación **anuló** la partida { $game }. Ya no cuenta.
ruling-changes-no-table = Esta partida ya no cuenta para una liga ni para la escalera, así que no cambiará ninguna tabla ni ningún puesto.
correct-ask = ¿Corregir esta partida de liga? Nuevo resultado: **{ $result }**. Se actualiza la tabla, y también las puntuaciones si la partida las cambió.
correct-done = Corregiste la partida { $game }.
corrected = La moderación **corrigió** el resultado de la partida { $game }.
overview-no-league = **Liga** · no hay ninguna en curso
overview-league = **{ $season }** · { $channel } · { $state }
overview-entered = Inscripciones: { $entrants }.
overview-month = **Este mes** · participantes: { $players } · partidas: { $games }
log-title = **Lo que hizo la moderación** en los últimos { $days } días
activity-club = el club
activity-league = la liga
activity-ladder = la escalera
activity-games = las partidas nuevas
channel-shut = ⏸️ Por ahora no puedo publicar en { $channel }, así que lo que va allí espera. Seguirá solo en cuanto pueda.
channel-gone = ⏸️ Se eliminó el canal para esto. Seguirá cuando la moderación use `/samurai-admin move` en otro.
concern-shut = No puedo publicar en { $channel }. En espera: { $what }. Dame allí estos permisos: { $permissions }. O usa `/samurai-admin move` en otro canal.
concern-gone = Se eliminó un canal. Esperan uno nuevo: { $what }. Usa `/samurai-admin move` en el canal que quieras. Las partidas en curso irán también, a la vista de quien pueda verlo.
concern-post-refused = Discord rechazó una publicación mía en { $channel }, aunque puedo publicar allí. Revisa las reglas de AutoMod del servidor y reintenta.
concern-no-threads = No conseguí un hilo para una partida en { $channel }, así que se juega en el canal. Necesito allí estos permisos: { $permissions }. `/samurai-admin show` dirá cuándo está resuelto.
concern-panel-deleted = El panel del club se eliminó dos veces, así que no lo repongo. `/samurai-admin panel` lo publica de nuevo.
concern-league-post-deleted = La inscripción o una tabla de la liga se eliminó dos veces, así que no la repongo. **Reintentar**, en `/samurai-admin show`, la recupera.
concern-role-refused = No pude entregar el rol del título, y lo seguiré intentando una semana. Necesito Gestionar roles y un rol mío por encima de ese, que no debe tener permisos de moderación. `/samurai-admin league set` admite otro rol.
mend-begun = Lo estoy reintentando. En un minuto, `/samurai-admin show` dirá si algo sigue fallando.
alerts-will-come = Si esto llega a necesitar a la moderación, te avisaré por MD. `/samurai-admin alerts` lo desactiva.
alerts-on = Te avisaré por MD cuando algo que creaste necesite a la moderación.
alerts-off = No recibirás más MD de este tipo. En su lugar avisaré a la próxima persona de la moderación que me use. `/samurai-admin alerts` los reactiva.
move-done = Ahora en { $channel }: { $what }.
move-nothing = No hay nada que trasladar aquí.
move-ask = ¿Trasladar a { $channel }: { $what }?
move-which = Nada ha perdido su canal. ¿Qué quieres trasladar a { $channel } de todos modos?
move-who-sees = Las partidas en curso también se trasladan. **Quien vea este canal las verá, y quien no lo vea perderá por incomparecencia.**
move-into-the-club = Las partidas del canal del club se pueden ver desde todo el servidor.
move-needs-channel = Úsalo en un canal de texto normal, donde cada partida pueda tener su hilo.

## The computer, and fresh boards

computer-name = Máquina
thinking = { $player } está pensando: de { $reach }.
opponent-introduction = **{ $name }**, nivel { $level }. { $style }
opponent-style = { $level ->
        [1] El pollito salta al azar, y a veces no ve una victoria que tiene bajo el pico.
        [2] El conejo ojea tus respuestas, y sale corriendo sin haber visto ni la mitad.
        [3] La rana vigila lo cercano y lo de delante. Las jugadas largas y hacia atrás se le escapan a menudo.
        [4] El ratón revisa casi todas tus respuestas, pero suele olvidar la doble jugada por ANZEN.
        [5] El gato tiende trampas que se cierran en su segunda jugada, y no siempre ve las tuyas.
        [6] El mono calcula dos jugadas de cada bando, y rara vez cae en una trampa corta.
        [7] Al perro mapache le gusta arrinconarte, pero no ve lejos.
        [8] El zorro te deja las menos jugadas posibles, y espera un desliz.
        [9] El búho ve lejos en toda línea en que tus jugadas sean forzadas.
        [10] El oso aprieta despacio, y rara vez suelta.
        [11] El lobo puede seguir una victoria forzada durante decenas de jugadas.
       *[12] El tigre se toma un segundo por jugada, y sopesa más de un millón de posiciones.
    }
opponent-passed = ✅ superado
opponent-wins = victorias: { $wins } de { $needed }
opponent-helped-wins = con ayuda: { $wins }
alt-opponents = Las caras de los doce rivales, cada una con tus victorias. El menú muestra lo mismo.
practice-title = **Práctica** · Con { $wins } victorias sin ayuda superas a un rival.
practice-about = Solo tú ves estas partidas, y no cambia ninguna puntuación. Puedes elegir cualquier rival.
    .table = Puedes elegir cualquier rival.
practice-terms = Práctica privada en el nivel { $level } · sin reloj · { $board }
practice-played = Partidas de práctica: { $games }
practice-highest = rival superado: **{ $name }**, nivel { $level } de { $last }
practice-won-with-help = Esta victoria se cuenta aparte, porque te ayudó una pista, deshacer o el entrenador.
practice-step-down = Tras { $losses } derrotas seguidas, podrías calentar contra { $opponent }
practice-try-a-person = Ya puedes jugar contra una persona. **Jugar** te busca una partida.
hint-samurai = 💡 Mueve el samurái de **{ $square }**.
hint-symbol = 💡 Mueve el samurái de **{ $square }**, y cae en: { $symbol }.
hint-move = 💡 Yo jugaría **{ $played }**.
practice-went-back = ↩️ Has vuelto a la jugada { $number }.
practice-too-many = Tienes { $most } partidas de práctica sin terminar, que es el límite. Termina o abandona una antes.
practice-no-board = Tienes una partida puntuable en curso en cada tablero nuevo, y en esos no practico. `/samurai challenge` contra mí admite `board:standard`.
practice-damaged = Los datos de esta partida están dañados, así que no puede continuar.
practice-over = Una partida terminada no se puede deshacer. Tras perder en el tablero, **Reintentar** empieza en tu jugada perdedora.
practice-abort-ask = Aún no has movido en la partida { $game }, así que puedes **cancelarla** sin que nadie pierda.
level-needs-computer = `level` es para partidas contra mí. Elígeme como `opponent`, u omite `level`.
computer-no-draw = Yo siempre juego hasta el final. Puedes deshacer un turno o rendirte.
fair-play-move = Esta es la posición actual de tu partida puntuable { $game }, y a esas no respondo. Vuelve cuando esa partida haya avanzado.
fair-play-no-help = No hay pistas, deshacer ni entrenador mientras tu partida puntuable { $game } siga en este tablero.
fair-play-board = Tu partida puntuable { $game } se juega en ese tablero, así que no ayudo en él hasta que termine.
fair-play-review = Esta partida pasa por la posición actual de tu partida puntuable { $game }. Daré mi opinión cuando aquella haya avanzado.
fair-play-puzzle = Esto te diría algo sobre la posición actual de tu partida puntuable { $game }. Vuelve cuando haya avanzado.
computer-no-gift = Gracias, pero mi reloj nunca corre.
coach-warning = ✋ **{ $played }** pierde en el acto. Tras { $reply } te quedarías sin jugada. Tienes al menos otra jugada que lo evita.
coach-way-back = ✋ Juegues lo que juegues, puedes quedarte sin jugada en dos turnos. En la jugada { $number } aún podías resistir.
coach-about = No se ha jugado nada. `/samurai settings` desactiva el entrenador.
    .table = No se ha jugado nada. `coach off` desactiva el entrenador.
board-name = tablero { $number }
board-standard = el tablero estándar
board-fresh = un tablero de equilibrio comprobado, por sorteo
board-to-be-drawn = un tablero nuevo
board-own = el tablero propio de este servidor
no-such-board = `board` puede ser `standard`, `fresh` o un número del { $first } al { $last }.

## Replays and reviews

replay-start = Posición inicial. Jugadas de esta partida: { $total }.
replay-step = Jugada { $number } de { $total }: { $player } jugó **{ $played }**.
review-running = No analizo partidas que siguen en curso.
review-wait = Analizando la partida. Tardaré unos segundos…
review-turned = **La partida { $game } cambió en la jugada { $number } ({ $played }).**
review-plain-mistake = **Partida { $game }: error claro en la jugada { $number }, { $played }.**
review-idea = La idea: **{ $idea }**
review-best = ⭐ { $whose ->
        [own] Tu victoria demostrada
       *[other] Victoria demostrada de { $colour }
    }: jugada { $number }, { $played }.
why-wasted-anzen = Esa jugada cae en ANZEN, y después todas las jugadas extra pierden por fuerza.
why-opponents-anzen = Eso permitía a { $winner } caer en ANZEN y forzar la victoria con la jugada extra.
why-whom = { $whose ->
        [own] te dejaba
       *[other] dejaba a { $loser }
    }
why-no-symbol = Eso { why-whom } sin { no-symbol } junto a un samurái, y { $winner } podía caer en ese símbolo.
why-least = { $least ->
        [one] 1 casilla
       *[other] { $least } casillas
    }
why-no-room = { $winner } podía jugar { $reply }, que { why-whom } sin sitio para { why-least }.
why-no-room-across = { $winner } podía jugar { $reply }, que { why-whom } sin sitio para { why-least } por { a-symbol }.
why-unprotected = Eso entregaba { $whose ->
        [own] tu protección
       *[other] la protección de { $loser }
    }, y { $winner } ganaba por fuerza con { $reply }.
why-squeezed = { $winner } podía jugar { $reply }, que { why-whom } { $moves ->
        [one] una sola jugada, perdida por fuerza.
       *[other] { $moves } jugadas, todas perdidas por fuerza.
    }
why-missed-win = Otra jugada { why-whom } { $turns ->
        [0] una victoria forzada.
        [one] una victoria inmediata.
       *[other] una victoria forzada en { $turns } turnos.
    }
review-decisive = **{ $colour } perdió la partida con la jugada { $number }, { $played }.** Después, { $other } puede ganar haga lo que haga { $colour }. Está demostrado.
review-holds = **{ $played }** era mejor: después no encuentro ninguna derrota forzada. Es mi opinión, no una demostración.
review-missed = En la jugada { $number }, { $colour } podía ganar con **{ $played }**, hiciera lo que hiciera { $other }. Está demostrado.
review-no-decisive = No encuentro una jugada concreta que perdiera esta partida en el tablero.
review-none-missed = No encuentro victorias desaprovechadas.
review-unclaimed = Al terminar la partida, { $colour } podía ganar hiciera lo que hiciera { $other }. Está demostrado.
review-key = «Demostrado» significa que probé todas las defensas; la variante muestra una. Puede haber un error anterior más profundo de lo que miré.
review-entry = Jugada { $number }: { $played }
line-start = La posición antes de la jugada { $number }.
line-step = Paso { $step } de { $steps }: { $played }
choices-title = Jugadas legales que tuvo cada bando
choices-alt = Gráfico de las jugadas legales que tuvo cada bando. Las últimas de Rojo: { $red }. Las de Negro: { $black }.
gif-wait = Dibujando la partida. Un momento…
gif-about = Guarda el GIF para conservarlo.
    .table = Esta es la partida, animada.
gif-alt = Partida { $game } de Samurai, animada. Jugadas: { $moves }.
record-about = El registro es texto plano. El programa `samurai` lo abre con `--game`.
record-alt = El registro de la partida { $game } de Samurai.

## Exploring and plans

explore-title = **Explorando la partida { $game }** desde la jugada { $number }
explore-about = Elige jugadas de ambos bandos. Nadie más las ve, y no se juega nada. `/samurai move` sigue siendo para la partida real.
explore-about-plans = Una variante que acabe con una respuesta tuya se puede guardar como plan, y yo la jugaré por ti.
explore-to-move = { $token } **{ $colour }** debe mover de { $reach }.
explore-stuck = **IKI ZUMARI**: { $colour } tendría que mover de { $reach }, y no podría.
explore-draw = Aquí la partida acabaría en **tablas**.
explore-behind = La partida real va más adelante, por la jugada { $number }.
explore-left-out = { $moves ->
        [one] Se omitió la jugada siguiente.
       *[other] Se omitieron las { $moves } jugadas siguientes.
    }
explore-too-long = La variante no puede alargarse más. Retrocede una jugada, o reinicia.
plan-saved = 📌 **Guardado.** Si la partida sigue esta variante, haré tus jugadas al instante.
plan-saved-waiting = 📌 **Guardado.** Empezará cuando tú juegues **{ $mv }**; luego haré tus respuestas al instante.
plan-known = 📌 Tus planes ya cubren esta variante.
plan-too-late = ❌ La partida avanzó mientras tanto, así que no se guardó nada.
plan-too-long = Un plan admite { $most } jugadas, y esta variante tiene { $moves }. Retrocede un poco.
plan-too-many = ❌ Puedes tener { $most } planes por partida. Quita uno y vuelve a guardar la variante.
plan-clash = Ya planeas **{ $old }** tras { $after }, y esta variante tiene **{ $new }**. ¿Reemplazar lo planeado a partir de ahí?
plans-title = **Tus planes en la partida { $game }**: { $plans }
plans-about = Solo tú los ves. Un plan desaparece cuando se completa o la partida se aparta de él.
plans-gone = Si había respuestas planeadas, se han borrado.
plans-will-go = { $plans ->
        [one] Si se acepta, se borrará tu plan en esa partida.
       *[other] Si se acepta, se borrarán tus { $plans } planes en esa partida.
    }
plans-cleared = { $plans ->
        [one] Se borró tu plan en esa partida.
       *[other] Se borraron tus { $plans } planes en esa partida.
    }

## The lesson

the-lesson = La lección
lesson-title = **Paso { $number } de { $steps }: { $title }**
lesson-how = Una jugada se nombra por su distancia y por dónde cae, como «3 blanco». Elige una, o escríbela con `/samurai move`.
    .table = Escribe la longitud y la llegada, como `3 blanco`, o el número de una opción.
lesson-count-title = La distancia
lesson-count =
    Ganas si dejas a tu rival sin jugada. Los samuráis van en línea recta, también en diagonal, y nunca saltan ni capturan.
    La distancia de una jugada son las casillas que recorre: **las mismas que la anterior, una más o una menos**.
    Juegas con Rojo, abajo, y Negro acaba de mover **3** casillas. 👉 Haz la jugada que tiene una distancia legal.
lesson-first-title = La primera casilla
lesson-first =
    Negro cayó en una **espada**, así que la **primera casilla** que pises debe ser una espada. Tú decides dónde detenerte. Los tableros varían, así que busca los símbolos en cada partida.
    Las espadas junto a tus samuráis están enmarcadas. 👉 Haz la jugada que empieza por una de ellas.
lesson-blank-title = Los blancos
lesson-blank =
    Negro movió **4** y cayó en un **blanco**, una casilla sin símbolo, así que puedes salir en cualquier dirección. La distancia sigue contando. Un SHIRO, donde empiezan los samuráis, vale como blanco.
    👉 Haz una jugada legal que también caiga en un blanco.
lesson-example-title = «2 dragón»
lesson-example =
    Rojo abrió con **2 dragón**: 2 casillas, cayendo en un dragón. Esta vez juegas con Negro, arriba, y tus nueve respuestas están marcadas: de 1 a 3 casillas, empezando por un dragón.
    👉 Elige una que obligue a Rojo a empezar por un **pájaro**.
lesson-anzen =
    Vuelves a jugar con Rojo. El centro dorado es ANZEN. Una vez por partida puedes caer ahí y **volver a mover**.
    👉 Lleva un samurái a ANZEN.
lesson-extra =
    Una jugada **libre** es de 1 a 7 casillas, en cualquier dirección y con cualquiera de tus samuráis. La primera de la partida también es libre.
    👉 Haz tu jugada extra.
lesson-protection-title = La protección
lesson-protection =
    Tres samuráis de Negro no se han movido nunca, así que tiene **protección**: no puedes dejarlo sin jugada.
    Su único paso por un dragón, desde a11, está cortado en a8. 👉 Haz la jugada que le deja una respuesta a Negro.
lesson-win-title = IKI ZUMARI
lesson-win =
    Negro ha movido dos samuráis y ya no tiene protección. Quien no puede mover, pierde.
    👉 Gana: cae en un símbolo que **ningún samurái de Negro tenga al lado**.
lesson-defence-title = La defensa
lesson-defence =
    A ti te puede pasar lo mismo. Tu samurái de b7 tiene que irse, y es el único que tienes junto a un **dragón**. Si después Negro puede caer en un dragón, pierdes.
    Toca una jugada para ver las respuestas de Negro, y pulsa **Atrás** si un rayo acaba en un dragón. 👉 Confirma la jugada que no pierde.
    .table =
        A ti te puede pasar lo mismo. Tu samurái de b7 tiene que irse, y es el único que tienes junto a un **dragón**. Si después Negro puede caer en un dragón, pierdes.
        Elige una jugada para ver las respuestas de Negro, y vuelve **Atrás** si alguna acaba en un dragón. 👉 Confirma la jugada que no pierde.
lesson-stopped = `/samurai learn` retoma la lección donde la dejaste.
lesson-right = ✅ **{ $played }** es correcto.
lesson-wrong-landing = ❌ **{ $played }** es legal, pero mira dónde cae: en { $found }, y no en **{ $wanted }**.
lesson-banned = Ningún samurái rival podría empezar por { a-symbol } y recorrer { $least ->
        [one] 1 casilla
       *[other] { $least } casillas
    }.
lesson-no-win = ❌ Tras **{ $played }**, Negro aún puede jugar { $reply }. Prueba otra.
lesson-won = ✅ **{ $played }**: **¡IKI ZUMARI!** Negro no puede mover, y ganas.
lesson-lost = ❌ Tras **{ $played }** viene { $reply }, y te quedas sin jugada.
lesson-survived = ✅ Tras **{ $played }**, ninguna respuesta de Negro te deja sin jugada. Míralas siempre antes de mover.
lesson-over =
    Ese es todo el juego. Un consejo: **conserva tu protección todo lo que puedas**, y deja pocas respuestas a tu rival. El curso enseña más.
lesson-first-game = ¿Una primera partida suave? { $name } es el primero de los doce rivales de la máquina.
lesson-back-to-challenge = [El desafío](<{ $link }>) de { $challenger } te espera.
lesson-over-typed = Solo tú ves esa partida. `/samurai home` te devuelve a ella, y lleva a partidas contra personas.

## The rules

rules-moving =
    {"**"}El juego**
    Deja a tu rival sin jugada y ganas.
    Cada bando tiene cuatro samuráis, que empiezan en los SHIRO de su borde. Un samurái se mueve en línea recta: en horizontal, en vertical o en diagonal. Nunca salta ni captura.
    Rojo abre con una **jugada libre**: de 1 a 7 casillas, en cualquier dirección. Las flechas muestran cuatro.
    -# Nuestra interpretación: la hoja de reglas no trae imagen, así que este tablero es una reconstrucción.
rules-demand =
    {"**"}Cada jugada dicta la respuesta**
    Una jugada se anuncia por su distancia y la casilla en la que cae. Aquí Rojo jugó **2 dragón**, así que Negro debe:
    1. mover las mismas casillas, una más o una menos: **de 1 a 3**;
    2. empezar por ese símbolo: la **primera** casilla que pise debe ser un **dragón**. La última puede ser cualquiera.
    Solo los dragones enmarcados están junto a un samurái de Negro. Las nueve respuestas están marcadas.
rules-blanks =
    {"**"}Los blancos**
    Tras caer en un blanco, sirve **cualquier primera casilla**, y solo cuenta la distancia. Un SHIRO vale como blanco.
    Aquí Rojo jugó **5 blanco**, así que Negro mueve de 4 a 6 casillas en cualquier dirección. Un blanco le deja muchas opciones a tu rival.
    -# Nuestra interpretación: una jugada recorre al menos 1 casilla, y solo el tablero limita su distancia.
rules-anzen =
    {"**"}ANZEN**
    Una vez por partida, cada bando puede caer en el centro, y entonces hace una **jugada extra**, que es libre: de 1 a 7 casillas, en cualquier dirección.
    Aquí Rojo cayó en ANZEN y luego jugó **2 dragón**. Negro responde solo a eso.
    -# Nuestra interpretación: la jugada extra es obligatoria, puede hacerla cualquier samurái, y pasar por ANZEN no gasta nada.
rules-protection =
    {"**"}La protección**
    Mientras tres de tus samuráis no se hayan movido nunca, tu rival no puede dejarte sin jugada.
    Aquí está prohibido **5 dragón**: el único paso de Negro por un dragón, desde a11, está cortado en a8.
    -# Nuestra interpretación: volver al SHIRO no devuelve la protección. Regla de la casa: si todas las jugadas estuvieran prohibidas, se permiten todas, y la respuesta es libre.
rules-end =
    {"**"}IKI ZUMARI**
    Quien no puede mover, pierde.
    Aquí Rojo jugó **4 espada**. Dos samuráis de Negro no tienen ninguna espada al lado, y los otros dos llegarían al borde antes de recorrer 3 casillas.
    -# Reglas de la casa: hay tablas cuando una posición se da por tercera vez, o tras { $moves } jugadas. La partida también puede acabar por rendición, por acuerdo o por tiempo.

## Puzzles

the-puzzle = El problema
puzzle-of-the-day = Problema del día
puzzle-of-a-past-day = Un problema de otro día
puzzle-second-chance = Segunda oportunidad
puzzle-from-a-game = De la partida { $game }
puzzle-title = **{ $name }** · { $colour } juega y gana en { $moves }
puzzle-title-hold = **{ $name }** · { $colour } juega y no pierde
puzzle-title-hold-out = **{ $name }** · { $colour } juega y resiste más
puzzle-again = 🔁 Este se te escapó hace unos días.
puzzle-seen = Este ya lo has visto.
puzzle-anzen-counts-once = Caer en ANZEN y su jugada extra cuentan como una sola.
puzzle-none = No tienes ningún problema empezado. Abre uno con `/samurai puzzle`.
puzzle-anzen-spent = Ambos bandos ya usaron ANZEN, así que nadie puede caer ahí.
puzzle-solution-costs = Solo pierdes la racha de hoy si ves la solución.
puzzle-solution = La solución: { $line }
puzzle-forfeited = Ya viste la solución de hoy; mañana podrás empezar otra racha.
puzzle-right = ✅ **{ $played }** es correcto. Respondo { $reply }.
puzzle-right-anzen = ✅ **{ $played }** es correcto. Ahora busca la jugada extra.
puzzle-loses = ❌ **{ $played }** pierde ante { $reply }.
puzzle-escape = ❌ **{ $played }** no gana a tiempo. Deja { $replies ->
        [one] una respuesta
       *[other] { $replies } respuestas
    }, y me escapo con { $reply }.
puzzle-wrong = ❌ Tras **{ $played }**, ninguna jugada gana a tiempo.
puzzle-as-played = ❌ **{ $played }** es la jugada que perdió la partida.
puzzle-no-answer = Mirándolo mejor, no encuentro aquí ninguna jugada que lo logre.
puzzle-solved = ✅ **{ $played }**: ¡IKI ZUMARI! Resuelto.
puzzle-held = ✅ **{ $played }** aguanta: después no encuentro ninguna derrota forzada.
puzzle-held-out = ✅ **{ $played }** resiste: nada la vence { $turns ->
        [one] de inmediato
       *[other] en { $turns } turnos
    }. La partida ya estaba perdida, pero solo ante un juego exacto.
puzzle-will-return = Volverá dentro de { $days } días, para una segunda oportunidad.
puzzle-level = Nivel en problemas: { $level }
puzzle-about = Problema { $id } · { $grade } ({ $difficulty }) · { $ideas }
puzzle-streak = 🔥 Problemas del día seguidos: **{ $days }**
mistakes-wait = Estoy repasando tus últimas partidas…
mistakes-found = En { $games ->
        [one] tu última partida
       *[other] tus últimas { $games } partidas
    } { $mistakes ->
        [0] no encuentro ningún error nuevo, corto y demostrado.
        [one] encuentro **un error** del que aprender.
       *[other] encuentro **{ $mistakes } errores** de los que aprender.
    }
mistakes-waiting = Errores anteriores que te esperan: { $mistakes }
mistakes-none = Aún no tengo errores tuyos. Tras una partida, sus victorias desaprovechadas y sus derrotas rápidas se convierten aquí en problemas.
mistakes-done = ✅ Has corregido todos tus errores. Los nuevos vendrán de tus próximas partidas.
mistakes-later = Eso es todo por hoy. { $mistakes ->
        [one] El que se te escapó vuelve
       *[other] Los { $mistakes } que se te escaparon vuelven
    } en { $days } días como mucho.

## The course. A chapter has at most 60 words, and a title at most 27 characters.

course-title = **Cómo ganar** · Cada capítulo tiene una idea y unas posiciones para probarla.
chapter-done = 🎓 Has terminado **{ $title }**.
course-done = 🎓 **Has terminado el curso.** Los problemas de tu nivel lo mantendrán fresco.
idea-win-at-once = Ganar de inmediato
chapter-win-at-once = Antes de cada jugada, mira las casillas junto a los samuráis rivales. ¿Falta un símbolo? **Cae en él, y tu rival se queda sin jugada.** También sirve si todos los pasos por ese símbolo están cortados, o son demasiado cortos para tu distancia.
idea-stay-safe = No perder de inmediato
chapter-stay-safe = Tu jugada decide qué respuestas tiene tu rival. **Sigue cada una hasta donde cae**, y pregúntate si aún podrías mover. Cuidado con un símbolo que no quedaría junto a ninguno de tus samuráis.
idea-stay-protected = Seguir protegido
chapter-stay-protected = Mientras tres de tus samuráis no se hayan movido nunca, no puedes perder. Ningún otro hábito gana tantas partidas. Así que **mueve siempre el mismo samurái**. Mueve un segundo solo para ganar, o cuando no haya más remedio.
idea-double-move = La jugada doble
chapter-double-move = Caer en ANZEN te da en el acto una jugada libre: cualquier samurái, de 1 a 7 casillas. Así alcanzas casi cualquier símbolo. Si a tu rival, sin protección, le falta uno, **ve primero a ANZEN y luego cae en él**. Solo puedes hacerlo una vez por partida.
idea-guard-anzen = Vigilar ANZEN
chapter-guard-anzen = Tu rival también tiene su jugada doble, y es la amenaza más fácil de pasar por alto. Busca sus samuráis alineados con el centro y cuenta las casillas. **Deja una distancia o un símbolo que no le permita caer ahí.**
idea-scarce-symbol = El símbolo escaso
chapter-scarce-symbol = Cuenta cuántas veces está cada símbolo junto a los samuráis rivales. **Cae en el que menos tengan.** Con una sola salida, tu rival tiene tres jugadas como mucho, y puedes mirarlas todas.
idea-long-counts = Jugadas largas
chapter-long-counts = Tras tu 7, la respuesta debe recorrer al menos 6. El símbolo correcto no sirve si el samurái topa antes con el borde o con otro samurái. Mira cuánto sitio tiene tu rival, y **ve más lejos de lo que pueda seguirte**.
idea-few-replies = Dejar pocas respuestas
chapter-few-replies = Junta el símbolo y la distancia, y **elige la jugada que deje menos respuestas**. Un rival con una o dos jugadas va adonde tú lo mandes. Calcula adónde, y ten lista tu jugada ganadora.
idea-break-protection = Romper la protección
chapter-break-protection = Un rival protegido no puede perder, así que quítale eso primero. **Deja una exigencia que su único samurái movido no pueda cumplir**, pero uno de casa sí. Tendrá que mover un segundo samurái, y desde entonces puedes dejarlo sin jugada.

## Help

help-title = **Samurai** es un juego de mesa para dos: cada jugada dicta la respuesta.
help-admin-title = Estos comandos requieren el permiso Gestionar servidor.
help-learn = Aprender
help-play = Jugar
help-compete = Competir
help-agree = Acordar con tu rival
help-look-back = Repasar
help-account = Personalizar
help-moderate = Moderar
command-learn-brief = en cinco minutos
command-rules-brief = con imágenes
command-puzzle-brief = un problema al día
command-challenge-brief = lanzar desafío
    .table = nueva partida; con `level:2`, contra la máquina
command-play-brief = buscar rival
command-move-brief = hacer tu jugada
command-board-brief = ver el tablero
command-games-brief = tus partidas
command-explore-brief = pensar en privado
command-league-brief = temporadas de liga
command-ladder-brief = desafiar y subir
command-draw-brief = ofrecer tablas
command-takeback-brief = deshacer un turno
command-resign-brief = rendirse o cancelar
command-moretime-brief = dar más tiempo
command-replay-brief = repasar o analizar
command-watch-brief = partidas en curso
command-leaderboard-brief = la clasificación
    .table = quién ha ganado más
command-profile-brief = puntuación y partidas
command-vacation-brief = parar tus relojes
command-settings-brief = tus ajustes
command-privacy-brief = tus datos
command-help-brief = esta lista
command-home-brief = empieza aquí
command-admin-show-brief = la situación
command-admin-panel-brief = crear un club
command-admin-move-brief = tras perder un canal
command-admin-alerts-brief = por MD
command-admin-feed-brief = novedades
command-admin-together-brief = votos
command-admin-board-brief = el tablero
command-admin-channel-brief = el canal
command-admin-clock-brief = el reloj
command-admin-language-brief = el idioma
command-admin-end-brief = terminar partida
command-admin-annul-brief = anular un resultado
command-admin-ban-brief = vetar
command-admin-unban-brief = readmitir
command-admin-export-brief = los resultados
command-admin-league-open-brief = abrir la inscripción
command-admin-league-set-brief = modificarla
command-admin-league-start-brief = sin esperar
command-admin-league-cancel-brief = ahora o tras la temporada
command-admin-league-remove-brief = a alguien
command-admin-league-export-brief = tabla y partidas
help-moves = Para mover, elige bajo el tablero, o escribe las casillas, como `c1-c3`, o la distancia y dónde cae, como `2 blanco`. Si encajan varias jugadas, tú eliges.
    .table =
        Para mover, escribe las casillas, como `c1-c3`, o la distancia y dónde cae, como `2 blanco`. Para elegir una opción, su número.
        Tab completa una jugada o un comando, y Arriba recupera una línea. También hay `hint`, `undo`, `review`, `course`, `train`, `mistakes`, `menu`, `coach on`, `coach off` y `quit`.

## The terminal

table-no-token = Para jugar en Discord, ejecuta `samurai setup`. Mientras tanto, juega aquí.
table-welcome = Escribe una jugada como `2 blanco` o `c1-c3`, o `learn`, `help` o `quit`.
table-player = Jugador { $number }
table-saved = Guardado como { $path }.
table-not-saved = No se pudo escribir { $path }: { $reason }
table-other-board = Esta partida conserva el tablero con el que empezó. Escribe `challenge` para jugar otra en el tuyo.
table-bad-option = `{ $command }` no admite eso. Sus opciones: { $options }
table-no-options = `{ $command }` no tiene opciones.
table-discord-only = Eso es solo para Discord, igual que los relojes, las puntuaciones y el tablero de análisis.
table-no-such-choice = No hay ninguna opción con ese número.
table-long-line = Esa línea pasa de { $most } bytes, así que la omití.
table-title = **Samurai** es un juego de mesa para dos donde cada jugada dicta la respuesta. Quien no puede mover, pierde.
table-lesson = Aprender a jugar, en cinco minutos
table-computer = Jugar contra la máquina
table-for-two = Una partida para dos en este teclado
table-resume = Seguir con la partida { $game }, en la jugada { $number }
table-choose = Escribe un número, o `help` o `quit`.
table-tab = Tab muestra las jugadas legales.
table-coach-on = El entrenador está activado: contra la máquina, frenará las jugadas que pierdan en el acto.
table-coach-off = El entrenador está desactivado. `coach on` lo trae de vuelta.
table-no-coach = No hay entrenador cuando las jugadas llegan por una tubería (pipe).
table-thinking = { $name } está pensando…
table-no-review = No hay ninguna partida en la mesa. `replay` abre una terminada.
table-no-hint = Hay pistas en los problemas, y en una partida en curso contra la máquina.
table-key-samurai = samurái de { $colour }
table-key-destination = puede ir aquí
table-key-first-square = primera casilla
table-key-last-move = última jugada
table-key-way = trayecto
table-key-blocked = bloqueado
table-key-chosen = este samurái
table-key-banned = prohibida

## The club

welcome =
    {"**"}Samurai** es un juego de mesa para dos donde cada jugada dicta la respuesta, y quien no puede mover, pierde. Aquí las partidas van jugada a jugada, a lo largo de días.
    ¿Es tu primera vez? La lección dura cinco minutos.
welcome-set-up = Si moderas, usa `/samurai-admin panel` en el canal donde quieras que se juegue.
panel-title =
    {"**"}Club de Samurai**
    Un juego de mesa para dos donde cada jugada dicta la respuesta. **Jugar** te busca rival, y mueves cuando te venga bien.
panel-waiting = **Esperando rival:** { $players }
panel-together = **Partida común:** { $game }
panel-best = 🏆 Mejor victoria del servidor: **{ $name }**, nivel { $level }
panel-challenges = **Desafíos abiertos**
panel-challenge-link = [verlo](<{ $link }>)
panel-more-challenges = Hay más en este canal.
panel-no-games = No hay partidas en curso.
panel-more-games = Pulsa Observar para verlas todas.
panel-retired = El club de Samurai tiene un panel más reciente, en { $channel }.
panel-closed = Este panel de Samurai fue retirado.
panel-ask = Hasta ahora, solo quien ve { $channel } puede observar sus partidas. Como canal del club, **sus partidas nuevas se podrán observar desde todo el servidor**. Las anteriores siguen tan privadas como antes. ¿Continuar?
panel-posted = { $channel } es ahora el canal del club, y tendrá el panel. **Las partidas que empiecen ahí se pueden observar desde todo el servidor**, incluso sin acceso al canal. Las de otros canales siguen tan privadas como antes.
panel-moved = Las partidas empezadas en { $channel } ya solo se pueden observar ahí.
panel-puzzle = **Publico aquí un problema cada día**; el próximo, el { $date }. No menciona a nadie, y se detiene mientras nadie lo resuelva. `/samurai-admin feed` lo desactiva o cambia la hora.
panel-no-threads = Las partidas llenarán este canal si no puedo darle un hilo a cada una. Para eso necesito: { $permissions }.
panel-next = Fija el panel para que sea fácil de encontrar, y deja que todo el mundo vea este canal: `/samurai play` empareja aquí. `/samurai-admin feed` añade los resultados.
panel-needs-channel = El panel necesita un canal de texto normal, donde cada partida pueda tener su hilo.
panel-wrong-channel = En este servidor, las partidas solo empiezan en { $channel }. Publica allí el panel, o cámbialo con `/samurai-admin channel`.
channel-not-the-clubs = Las partidas del club empiezan en { $club }, así que ese canal debe seguir admitiéndolas. Mueve primero el panel, o retíralo con `/samurai-admin show`.
club-how = `/samurai-admin panel` convierte un canal en el del club.
club-closed = Panel retirado. Las partidas ya solo se pueden observar donde empezaron.
feed-needs-club = Las novedades empezarán cuando el servidor tenga un canal del club.
feed-win = { $game } · { $winner } venció a { $loser }
feed-draw = { $game } · { $red } hizo tablas con { $black }
week-title = { $games ->
        [one] **La semana en Samurai** · 1 partida jugada
       *[other] **La semana en Samurai** · { $games } partidas jugadas
    }
week-climb = Mayor subida: { $player }, **+{ $points }**
week-best = Mejor partida: { $game }, { $red } contra { $black }, { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
watch-title = **Partidas en curso**
watch-none = No hay partidas en curso que puedas observar desde aquí. Empieza una con `/samurai play`.
watch-here-only = Estas son tus partidas y las que empezaron en este canal.
listed-game = { $game } · { $red } contra { $black }
listed-move = jugada { $number }
solve-about = **Resolver** lo abre en privado. Si lo resuelves así, la próxima publicación te nombrará.
solve-or-it-stops = No habrá más problemas hasta que alguien resuelva uno.
solve-too-late = La lista de quienes resolvieron este problema está cerrada.
solve-done-already = ✅ Ya lo has resuelto, así que la próxima publicación te nombrará.
solvers-of-yesterday = **Resolvieron el de ayer**
solvers-of-a-day = **Resolvieron el del { $date }**
solvers-by-tries = { $tries ->
        [1] 🥇 Primer intento: { $players }
        [2] 🥈 Segundo intento: { $players }
        [3] 🥉 Tres o más: { $players }
       *[other] 💡 Con ayuda: { $players }
    }
solvers-more = Y { $more } más.
club-streak = 🔥 Días seguidos en que el club lo resolvió: **{ $days }**

## Playing together

vote-terms = Todos votan, contra el nivel { $level } · sin puntuación · { $board }
vote-now = Mueve { $player }. **Cualquiera puede votar.**
how-to-vote = Elige una jugada abajo, mira a qué lleva y pulsa Votar. Se juega la más votada. Seguir te avisa en cada turno.
window-unopened = 🗳️ Aún no ha votado nadie. La votación cierra { $window } después del primer voto.
window-open = 🗳️ { $voters ->
        [one] Ha votado **1** persona.
       *[other] Han votado **{ $voters }** personas.
    } La votación cierra { $countdown }, el { $date }.
window-held = 🗳️ { $voters ->
        [one] Ha votado **1** persona.
       *[other] Han votado **{ $voters }** personas.
    } El tiempo está detenido, con { $left } por delante, hasta que pueda publicar el tablero.
window-range = Una votación puede durar de `{ $shortest }` a `{ $longest }`. Prueba `5m` o `12h`. No ha cambiado nada.
confirm-vote = ¿Votar por **{ $played }**?
coach-about-votes = Este voto no se ha emitido. `/samurai settings` desactiva el entrenador.
vote-newcomer = ¿Primera vez? La lección dura cinco minutos, y puedes votar sin hacerla.
vote-counted = ✅ Tu voto es para **{ $played }**.
vote-withdrawn = Tu voto se ha retirado.
tally-line = `{ $votes }` { $played }
tally-others = `{ $votes }` para otras jugadas
tally-about = Se juega la primera de la lista; en un empate, la que se propuso antes. Nadie ve quién votó qué.
follow-on = 🔔 Te avisaré en cada turno de la partida del servidor, hasta que dejes pasar { $turns } seguidos.
follow-off = La partida del servidor ya no te avisa.
follow-full = Una publicación solo puede avisar a { $most } miembros, y la lista está llena. Para enterarte de cada turno, pon las notificaciones del hilo de la partida en **Todos los mensajes**.
together-begun = La partida del servidor ha empezado, y tendrá un hilo en el canal del club.
together-running = Partida del servidor en curso: { $game }.
together-off = ⏸️ La moderación ha desactivado el juego en común.
together-needs-club = Para jugar juntos hace falta un canal del club. La moderación lo crea con `/samurai-admin panel`.
together-votes-only = Es la partida de todo el servidor, y en ella solo se votan jugadas. La moderación puede terminarla.
together-paused = La partida { $game } espera, con sus votos, a que lo actives de nuevo. La opción `end` la termina.
together-saved = Los ajustes están guardados.
together-none = El servidor no tiene ninguna partida en curso.
took-part = **Participaron:** { $players }
took-part-and-more = **Participaron:** { $players }, y { $more } más
together-next = A continuación: { $opponent }
together-try-a-person = Jugar te busca una partida propia, contra una persona.

## Pairing

waiting = { $player } espera una partida de **Samurai**.
waiting-over = { $player } ya no espera partida.
waiting-alerts-off = No te avisaré cuando alguien espere partida.
waiting-alerts-on = Te mencionaré en { $channel } cuando alguien espere partida, como mucho una vez al día. Tras { $most } menciones sin partida, dejo de hacerlo.
waiting-alert = { $players }: aviso solicitado.
paired = { $games ->
        [one] Tu partida ha empezado.
       *[other] Han empezado { $games } partidas.
    }
pairing-waiting = Estás esperando rival en { $channel }, donde otras personas pueden verlo y unirse. Te avisaré cuando empiece la partida.
pairing-opponents-only = Según tus ajustes, solo te emparejo con gente con la que ya has jugado.
pairing-kept = Te mantendré en { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    } de este tipo hasta que pares, te quedes sin tiempo en una o te vayas de vacaciones.
pairing-stopped = No te buscaré más partidas. Las que están en curso continúan.
pairing-on-vacation = Estás de vacaciones. Termínalas primero, con `/samurai vacation`.
pairing-nobody = Tus ajustes no dejan que nadie te desafíe, así que no puedo emparejarte. Cámbialo con `/samurai settings`.

## Sharing

shared = Compartido en el canal.
shared-by = Compartido por { $player }
share-puzzle = { $player } lo resolvió{ $days ->
        [one] .
       *[other] , y lleva una racha de { $days } días.
    } ¿Te animas?
share-old-puzzle = Solo puedes compartir el problema del día que acabas de resolver.
share-running = Una partida se puede compartir cuando ha terminado.
share-not-here = No puedes escribir en este canal, así que tampoco compartir aquí. Prueba desde otro canal.
share-too-often = Has compartido mucho en poco tiempo. Podrás volver a hacerlo { $when }.

## Bans

ban-ask = ¿Vetar a { $player } en Samurai en este servidor? No podrá empezar partidas ni unirse a ellas, y saldrá de la clasificación.
ban-already = { $player } ya tiene un veto.
ban-reason = Motivo: { $reason }
ban-ask-again = Esa pregunta caducó. Vuelve a usar `/samurai-admin ban`.
ban-done = Veto aplicado. `/samurai-admin unban` lo levanta.
ban-annulled = { $wins ->
        [one] Se anuló su victoria puntuable, y las puntuaciones se han recalculado.
       *[other] Se anularon sus { $wins } victorias puntuables, y las puntuaciones se han recalculado.
    }
ban-annulling = Estoy recalculando las puntuaciones sin sus victorias puntuables ({ $wins }). En un momento cambiarán todas a la vez.
ban-games-go-on = { $games ->
        [one] Su partida en curso continúa, salvo que uses `/samurai-admin end`.
       *[other] Sus { $games } partidas en curso continúan, salvo que uses `/samurai-admin end`.
    }
unban-done = { $player } puede volver a jugar. Las partidas anuladas siguen anuladas.
unban-not-banned = { $player } no tiene ningún veto.
you-are-banned = La moderación te ha vetado en las partidas de Samurai de este servidor.

## A server's own board, and its results

upload-ask = ¿Es este tu tablero? En él se jugarán los desafíos que no indiquen otro. No he comprobado que sea equilibrado.
upload-lacks-symbol = ⚠️ Este tablero no tiene { no-symbol }. ¿Usaste una misma letra para dos símbolos? `D` es un dragón, `B` un pájaro, `S` un sol y `K` una espada.
upload-or-board = Indica `board` o `file`, pero no ambos.
upload-unreadable = No puedo usar ese archivo. { $why }
upload-unreachable = No pude descargar ese archivo de Discord. Vuelve a subirlo.
file-too-large = Pasa de { $most } KB, y un tablero solo tiene 11 líneas de 11 casillas.
file-not-text = No es texto plano en UTF-8. Guárdalo como UTF-8, o como «CSV UTF-8» en una hoja de cálculo.
file-no-board = No encontré ningún tablero. Debe ser texto sin formato, con 11 líneas de 11 casillas escritas como `D`, `B`, `S`, `K`, `.`, `#` y `@`.
file-columns = Tiene { $found ->
        [one] { $found } columna
       *[other] { $found } columnas
    }. Un tablero tiene 11.
file-unknown-square = Línea { $line }, casilla { $column }: «{ $found }» no es `D` (dragón), `B` (pájaro), `S` (sol), `K` (espada), `.` (blanco), `#` (SHIRO) ni `@` (ANZEN), ni el nombre de uno de ellos.
file-rank-length = La línea { $line } tiene { $found ->
        [one] 1 casilla
       *[other] { $found } casillas
    }. Una fila tiene 11, con `.` para cada blanco.
file-extra-rank = La línea { $line } sería la fila 12. Un tablero tiene 11.
file-several-boards = Contiene { $found } tableros. Guarda el que quieras en un archivo aparte.
file-missing-ranks = Tiene { $found ->
        [one] 1 fila
       *[other] { $found } filas
    }. Un tablero tiene 11.
file-title-or-rank = Tiene { $found ->
        [one] 1 fila
       *[other] { $found } filas
    }, y un tablero tiene 11. Tomé la línea { $line } por un título.
file-text-below = La línea { $line } no es una fila ni son coordenadas. Un título o una nota solo puede ir encima del tablero.
file-coordinates = Línea { $line }: con estas coordenadas no queda clara la orientación del tablero. Las filas van de la 11, arriba, a la 1, y las columnas, de la a a la k. Ponlas así, o quítalas.
file-missing-anzen = Línea { $line }: f6 debe ser ANZEN (`@`).
file-stray-anzen = Línea { $line }: { $square } es ANZEN (`@`), que solo va en f6.
file-stray-shiro = Línea { $line }: { $square } es un SHIRO (`#`), que solo va en las filas 1 y 11.
file-shiro-count = Línea { $line }: la fila { $rank } tiene { $found } SHIRO (`#`), y necesita 4.
file-symbol-count = El tablero tiene { $found ->
        [one] 1 símbolo
       *[other] { $found } símbolos
    } y { $blanks ->
        [one] 1 blanco
       *[other] { $blanks } blancos
    }, y necesita 64 y 48. Símbolos por fila, de la 11 a la 1: { $ranks }.
results-done = { $games ->
        [one] Aquí tienes el único resultado de este servidor.
       *[other] Aquí tienes los { $games } resultados de este servidor.
    } No se incluyen las partidas anuladas ni las partidas contra mí.
results-alt = Los resultados de este servidor.
spreadsheet-about = Abre el archivo `.xlsx` en una hoja de cálculo. El CSV es para programas.

## Leagues

league-name = Liga de Samurai
season-title = { $name }, temporada { $number }
division = División { $number }
competition-league = Liga, división { $division }
competition-dropped = Ya no forma parte de un torneo
league-none = Este servidor aún no tiene liga. La moderación puede abrir una con `/samurai-admin league open`. Mientras tanto, tienes `/samurai ladder`.
sign-up-title = **{ $season }** · inscripción abierta
sign-up-about = Juegas contra toda una pequeña división, todas las partidas a la vez y cada una en un tablero nuevo. Los mejores puestos ascienden, y quien gana la primera división se lleva el título.
sign-up-starts = Empieza **{ $countdown }**, el { $date }.
sign-up-waits = Empieza una semana después de que se inscriban { $fewest } personas.
sign-up-entered = Estas personas están en la lista de **{ $season }**. Quien no vaya a tener tiempo puede salir ahora.
sign-up-entrants = { $count ->
        [0] Aún no se ha inscrito nadie.
       *[other] **Participantes ({ $count }):** { $players }
    }
sign-up-and-more = { $players } y { $more } más
sign-up-carried-over = Quienes jugaron la temporada anterior hasta el final ya están en la lista, y pueden salir si quieren. Quienes llegan ahora empiezan abajo.
sign-up-closed = **{ $season }** · inscripción cerrada.
sign-up-extended = **{ $season }** necesita { $fewest } participantes, así que se amplía la inscripción. Empezará **{ $countdown }**, o se cancelará.
league-called-off = **{ $season }** se cancela: se inscribieron menos de { $fewest } personas.
league-cancelled = La moderación canceló **{ $season }**.
league-cancelled-aborted = La moderación canceló **{ $season }**. El título queda desierto, y las partidas en curso se anulan.
league-cancelled-played-on = La moderación canceló **{ $season }**, sin título. Las partidas siguen: **puntúan, y los relojes siguen corriendo**.
league-game-goes-on = La temporada se canceló, y la partida { $game } continúa. Sigue siendo puntuable, y su reloj sigue corriendo.
league-moved = **{ $season }** se trasladó a { $channel }.
league-joined = Te inscribiste en **{ $season }**. { $start } Te avisaré entonces.
league-absence = Si te quedas sin tiempo en { $games } partidas, se te retira de la temporada. `/samurai vacation` detiene tus relojes mientras no estás.
league-blocks = Si hay un bloqueo entre dos personas, van a divisiones distintas cuando es posible. Si no, se enfrentarán.
league-you-are-entered = Ya estás en la lista.
league-join-there = Las partidas se juegan en el canal de la liga, así que inscríbete allí: { $link }
league-too-late = La inscripción a esa temporada está cerrada. `/samurai league` muestra cómo va la liga.
league-full = La liga está completa: tiene { $most } participantes.
league-not-entered = No participas en esa temporada.
league-leave-ask = ¿Retirarte de **{ $season }**? No se puede deshacer.
league-left = Saliste de **{ $season }**.
withdrawal-struck = Ha terminado menos de la mitad de las partidas, así que se quitan todas de la tabla.
withdrawal-forfeiting = Las partidas terminadas se quedan en la tabla, y las demás se pierden por ausencia.
withdrawal-games-go-on = Las partidas en curso pueden continuar, y siguen siendo puntuables.
league-withdrawn-absent = { $player }, te quedaste sin tiempo en { $games } partidas, así que quedas fuera de esta temporada de la liga. Te esperamos en la próxima.
league-withdrawn-removed = { $player }, la moderación te retiró de esta temporada de la liga.
league-game-dropped = Alguien se retiró, así que la liga ya no espera la partida { $game }. Puede continuar, y sigue siendo puntuable.
league-reinstated = { $player }, la moderación anuló una de tus derrotas por tiempo, así que vuelves a la temporada de la liga. `/samurai league` muestra tus partidas.
league-game-restored = Alguien vuelve a la temporada, así que la partida { $game } cuenta de nuevo para la liga.
next-season-open = Ya puedes inscribirte en la próxima temporada. Probablemente empiece hacia el { $date }.
next-season-entered = Estás en la lista de la próxima temporada. Probablemente empiece hacia el { $date }, y te avisaré una semana antes.
next-season-left = No estás en la lista de la próxima temporada.
next-season-none = A esa temporada no le seguirá otra.
next-season-carried-over = Participas en esta temporada. Juégala hasta el final y estarás en la lista de la próxima.
league-start = ¡Empieza **{ $season }**! Cada partida tendrá su hilo aquí. Buena suerte.
league-overtime = ⌛ **{ $season }** lleva { $weeks } semanas. Las jugadas ya no suman tiempo: solo tienes lo que marca tu reloj.
league-your-games = **Tus partidas**
league-end = **{ $season }** ha terminado.
league-champions = { $count ->
        [0] El título queda desierto.
        [one] 🏆 ¡El título es para { $players }!
       *[other] 🏆 ¡Comparten el título { $players }!
    }
league-promotions = Ascensos, a esta división o a una superior. Los descensos dependen de cuánta gente juegue.
league-corrected = La moderación corrigió un resultado de **{ $season }**, y eso cambia el título.

## Crosstables

crosstable-progress = partidas jugadas: { $played } de { $games }
crosstable-final = tabla final
crosstable-cancelled = cancelada
crosstable-points = Pts
crosstable-tie-break = SB
crosstable-withdrawn = baja
crosstable-struck = Bajas, quitadas de la tabla: { $players }
crosstable-order = Resultados contra cada rival, en orden: 1 victoria, ½ tablas, 0 derrota. SB desempata: los puntos de los vencidos, y la mitad por tablas.
crosstable-key = · en curso   + – ausencia   × sin resultado

## Running a league

league-opened = La inscripción a **{ $season }** está publicada aquí. La temporada empezará sola en { $days ->
        [one] 1 día
       *[other] { $days } días
    }.
league-repeats = A cada temporada le sigue otra, { $days ->
        [one] 1 día
       *[other] { $days } días
    } después de terminar.
league-once = Solo habrá esta temporada.
league-role-passes = El rol pasará a quien gane cada título.
league-short-clock = ⚠️ Cada persona juega todas sus partidas a la vez, y las vacaciones no detienen un reloj de menos de { $shortest }.
league-next = `/samurai-admin league start` la empieza ya, y `/samurai-admin league cancel` la detiene.
league-exists = Este servidor ya tiene una liga: **{ $season }**, en { $channel }. Solo puede haber una a la vez: `/samurai-admin league set` la modifica, y `/samurai-admin league cancel` la detiene.
league-needs-channel = Una liga necesita un canal de texto normal, donde cada partida pueda tener su hilo.
league-wrong-channel = En este servidor, las partidas solo empiezan en { $channel }. Abre allí la liga.
league-needs-threads = Cada partida de liga tiene su hilo. Para eso necesito aquí estos permisos: **{ $permissions }**.
league-needs-clock = Una liga necesita reloj, o sus temporadas no acabarían nunca.
league-long-name = El nombre de una liga puede tener hasta { $most } caracteres.
league-unfit-channel = No puedo llevar una liga en { $channel }. Debe ser un canal de texto normal donde tenga estos permisos: **{ $permissions }**.
league-is-starting = Las partidas de la temporada están empezando. Reinténtalo en un momento.
league-clock = Reloj: { $clock }.
league-next-clock = Reloj desde la próxima temporada: { $clock }.
league-set-how = Las opciones de `/samurai-admin league set` cambian esto. Participantes y divisiones se mantienen.
role-moderates = Ese rol tiene permisos de moderación, que nadie debería conseguir ganando partidas. Elige uno que no los tenga.
role-automatic = Ese rol lo asigna Discord, así que yo no puedo darlo. Crea un rol normal para el título.
role-needs-permission = Para dar un rol necesito **{ $permission }**, que mi invitación no pide. En Ajustes del servidor > Roles, actívalo para mi rol y ponlo por encima del rol del título. O bien omite `role`.
role-above-me = Solo puedo dar un rol que esté por debajo del mío. En Ajustes del servidor > Roles, arrastra el mío por encima.
league-none-running = Aquí no hay ninguna liga en curso. `/samurai-admin league open` abre una.
league-season-over = Esa temporada ya terminó, así que no se hizo nada.
league-already-started = **{ $season }** ya empezó.
league-too-few = Una temporada necesita { $fewest } participantes, y esta tiene { $entrants } por ahora.
league-started = **{ $season }** ha empezado, con { $entrants } participantes en { $divisions ->
        [one] 1 división
       *[other] { $divisions } divisiones
    }. Los hilos se abren tan rápido como Discord lo permite, y ningún reloj corre antes de que se publique su tablero.
league-shut-out = { $players ->
        [one] Se ha quitado de la lista a 1 persona, que salió del servidor o no puede ver el canal de la liga.
       *[other] Se ha quitado de la lista a { $players } personas, que salieron del servidor o no pueden ver el canal de la liga.
    }
league-cancel-ask = ¿Cancelar **{ $season }**? El título quedará desierto, y no habrá más temporadas.
league-cancel-aborts = Las partidas en curso se anulan, salvo que las dejes seguir. En ese caso siguen puntuando, y sus relojes corren.
league-cancel-done = Cancelaste **{ $season }**.
league-last-season = **{ $season }** se jugará hasta el final, y no habrá más temporadas.
league-remove-ask = ¿Retirar a { $player } de **{ $season }**? No se puede deshacer.
league-remove-nobody = Esa persona no participa en la temporada.
league-remove-done = { $player } queda fuera de la temporada. Para impedir que vuelva a inscribirse, usa `/samurai-admin ban`.
league-nothing-to-export = Aún no ha empezado ninguna temporada en este servidor.
league-no-such-season = En este servidor no ha empezado ninguna temporada { $number }.
league-which-season = ¿A qué temporada te refieres?
league-exported = Aquí tienes la tabla de **{ $season }** y los registros de sus partidas ({ $games }), uno tras otro.
league-standings-alt = La tabla de la temporada.
league-records-alt = Los registros de las partidas de la temporada.

## The ladder

ladder-title = **Escalera** · { $players ->
        [0] aún no hay nadie
        [one] 1 participante
       *[other] { $players } participantes
    }
ladder-about = Entra por abajo, desafía a alguien de más arriba y gana para ocupar su puesto. Un desafío no se puede rechazar: su partida puntuable empieza al instante, con { $clock }.
ladder-absence = Quien pierde por tiempo, o pasa { $days } días sin jugar, sale de ella.
ladder-how = La partida empieza en cuanto elijas. Si la ganas, subes justo por encima de tu rival. ⚔️ jugando · 🌴 de vacaciones
ladder-nobody = Ahora mismo no puedes desafiar a nadie que esté a tu alcance.
ladder-at-the-top = Estás en lo más alto. Quienes están debajo pueden desafiarte.
ladder-not-on = No estás en la escalera.
ladder-enough-challenges = Tienes { $most } desafíos en curso, que es el límite.
ladder-out-of-reach = Esa persona no está a tu alcance en la escalera. `/samurai ladder` muestra quién lo está.
ladder-already-playing = Ya estás jugando contra { $player } en la escalera.
ladder-too-soon = Acabas de jugar contra { $player } en la escalera. Podrás repetir { $when }, el { $date }.
ladder-you-challenge = desafías
ladder-you-defend = defiendes
ladder-full = La escalera está completa: tiene { $most } participantes.
ladder-join-there = Las partidas de la escalera se juegan en { $channel }, así que usa allí `/samurai ladder` para unirte.
ladder-needs-channel = La escalera necesita un canal de texto normal, donde cada partida pueda tener su hilo. Usa `/samurai ladder` en uno.
ladder-joined = Te uniste a la escalera.
ladder-leave-ask = ¿Salir de la escalera? Pierdes el puesto { $place }, y volverías a empezar desde abajo. Las partidas en curso continúan, y siguen siendo puntuables.
ladder-left = Saliste de la escalera.
ladder-challenged = Empezó la partida { $game }, contra { $player }. Tendrá un hilo en { $channel }.
ladder-climbed = 🪜 { $player } sube al **puesto { $place }** de la escalera.
ladder-climb-undone = 🪜 { $player } vuelve al **puesto { $place }** de la escalera.
ladder-game-dropped = Alguien salió de la escalera, así que no hay ningún puesto en juego en la partida { $game }. Puede continuar, y sigue siendo puntuable.
ladder-off-timeout = { $player }, te quedaste sin tiempo en una partida de la escalera, así que sales de ella. Puedes volver a unirte con `/samurai ladder`.
ladder-off-idle = { $player }, llevas { $days } días sin jugar en la escalera, así que sales de ella. Puedes volver a unirte con `/samurai ladder`.
