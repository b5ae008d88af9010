## Las teclas y lo que hacen. El pie tiene 80 columnas, así que son breves.

key-up = ↑
key-down = ↓
key-left = ←
key-right = →
key-pageup = repág
key-pagedown = avpág
key-home = inicio
key-end = fin
key-enter = intro
key-esc = esc
key-tab = tab
key-backtab = mayús-tab
key-backspace = retroceso
key-space = espacio
key-control = ctrl-{ $key }
keys-unknown = Los ajustes asignan «{ $word }», que no es acción ni tecla. Se ignora.

do-up = subir
do-down = bajar
do-first = al principio
do-last = al final
do-help = ayuda
do-quit = salir
do-save-and-quit = guardar y salir
do-sort = ordenar por otra columna
do-reverse = invertir el orden
do-arena = Arena
do-garage = Garaje
do-yard = Patio
do-market = Mercado
do-tournaments = Torneos
do-standings = Ranking
do-wait = esperar
do-skip = adelantar
do-news = noticias
do-clock = reloj en vivo
do-pause = pausa
do-play = ver
do-faster = acelerar
do-slower = frenar
do-settings = ajustes y límites
do-save-as = guardar con nombre
do-retire = retirarse
do-title = portada
do-summary = resumen
do-replay = ver la repetición
do-bet = apuesta
do-max = máx
do-more = subir la apuesta
do-less = bajar la apuesta
do-funds = fondos
do-run = serie
do-repair = reparar
do-upgrade = mejorar
do-sell = vender
do-reject = rechazar
do-ask-again = pedir otra
do-buy = comprar
do-send = enviar
do-tip = soplo
do-rules = reglas
do-step-forward = paso
do-step-back = paso atrás
do-next-fight = pelea
do-previous-fight = pelea anterior
do-next-day = día
do-previous-day = día anterior
do-swing = vuelco
do-branch = bifurcar
do-ghost = fantasma
do-accept = aceptar
do-back = volver
do-bid = pujar
do-by-skill = por pericia
do-by-worth = por fortuna
do-cancel = cancelar
do-change = cambiar
do-choose = elegir
do-continue = seguir
do-do-job = hacerlo
do-done = listo
do-end-day = adelantar igual
do-enter = inscribirse
do-fight = pelear
do-go-fight = ir a pelear
do-later = luego
do-look-around = curiosear
do-luck = suerte y pericia
do-menu = menú
do-next-list = listas
do-next-page = otra página
do-other-list = robots o taller
do-other-robot = otro robot
do-pay = pagar
do-pay-and-enter = pagar y entrar
do-robots = robots
do-save = guardar
do-see-card = ver el cartel
do-set-bet = fijar la apuesta
do-skip-scene = o cualquier tecla: saltar
do-start = empezar
do-type = escribir
do-wait-for-opening = esperar a que abra
do-watch = ver
do-workshop = taller

## Alrededor de las pestañas

too-small = Robot Arena necesita 80×24, y esta terminal mide { $width }×{ $height }. Agrándala; no se pierde nada.
header-worth = fortuna { $worth } ({ $place } de { $players })
header-day = { $days ->
    [0] Día { $day }
   *[other] Día { $day } de { $days }
}
header-left = { $over ->
    [yes] fin
   *[no] { $minutes } min
}
goal-long = { $days ->
    [0] ★ Meta: la mayor fortuna
   *[other] ★ Meta: la mayor fortuna al acabar el día { $days }
}
goal-short = ★ meta: fortuna
live-mode = ▶ en vivo ×{ $speed }
stranded-hint = No tienes robots ni dinero para comprar uno. Pulsa { $key } para retirarte.
saving-to = Ahora se guarda en { $path }
you = tú
the-house = la casa

hint-fight = Gana y el patrocinador da prima. { $confirm } pelea, { $bet } cambia la apuesta.
hint-repair = El desgaste resta fuerza y precio. Elige un robot gastado y pulsa { $repair }.
hint-bid = Pujar bajo da gangas, pero suele fallar. Elige un robot y pulsa { $confirm }.
hint-trade = Los precios vuelven a su ancla. Elige una moneda por debajo y pulsa { $buy }.
hint-tournament = Los torneos dan los premios gordos. Inscríbete en uno abierto con { $confirm }.
hint-attempt = Lo improbable puntúa más. { $confirm } hace un intento; { $run }, toda una serie.
hint-idle = No quedan peleas ni intentos. Ve al Patio o al Mercado, o adelanta con { $skip }.
hint-to-fight = Pulsa { $key } para ir a la Arena y probar una pelea.
hint-to-repair = Eso dejó desgaste. Pulsa { $key } para repararlo en el Garaje.
hint-to-bid = Pulsa { $key } para ir al Patio, donde hay robots de ocasión.
hint-to-trade = Pulsa { $key } para ir al Mercado, donde comerciar no gasta tiempo.
hint-to-tournament = Hoy hay un torneo abierto. Pulsa { $key } para verlo.

## Títulos de columna

column-blank = {""}
column-action = Acción
column-adds-to-price = Al precio
column-anchor = vs ancla
column-band = Franja
column-best-robot = Mejor
column-bid = Puja
column-chance = Prob.
column-change = Turno
column-coin = Moneda
column-condition = Est.
column-cost = Costo
column-counted = Int.
column-date = Fecha
column-event = Día
column-from = Origen
column-gain = Neto
column-gives = Aporta
column-if-not = Si no
column-if-won = Si sale
column-job = Trabajo
column-key = Tecla
column-maker = Marca
column-name = Nombre
column-net-worth = Fortuna
column-on-up-to = Hasta
column-opponent = Rival
column-pays = Paga
column-place = Puesto
column-points = Puntos
column-power = Fuerza
column-price = Precio
column-prize = Premio
column-progress = Avance
column-purse = Prima
column-rank = #
column-resale = Reventa
column-robot = Robot
column-save = Partida
column-saved = Guardada
column-score = Puntos
column-sells-for = Valor
column-skill = Pericia
column-sold-by = Lo vendió
column-style = Estilo
column-takes = Tarda
column-team = Equipo
column-today = Hoy
column-trend = Curva
column-units = Tienes
column-week = 1 2 3 4 5 6 7
column-win = Gana
column-worth = Valor

## Arena

your-robot = Tu robot { $place } de { $count }
card-power = { $worn ->
    [yes] fuerza { $effective }/{ $power }
   *[no] fuerza { $power }
}
robot-record = { $fights ->
    [0] aún sin pelear
   *[other] ganó { $wins } de { $fights }
}
to-win = de ganar
pays-multiple = paga { $multiple }
source-sponsor = Patrocinio
source-rivals = Rivales
sponsor-note = { $bouts ->
    [0] Hoy no quedan peleas. El patrocinador traerá más mañana.
   *[other] Un intento por pelea. Gana con la probabilidad dentro de la franja y sumas la prima.
}
bare-fight-note = cuota justa, sin prima ni puntos
attempts-left = { $left ->
    [one] queda
   *[other] quedan
} { $left } de { $allowed }
title-quests = Misiones
funds-held = { $tickets ->
    [0] bono { $credit }
    [one] { $credit }, 1 vale
   *[other] { $credit }, { $tickets } vales
}
no-robot = No tienes robots. Puja por uno en el Patio.
no-opponent = Aquí no hay con quién pelear. Prueba otra lista.
no-cash = No tienes efectivo. Apuesta crédito, o vende un robot o monedas.
only-cash = No tienes bono ni vales. Se ganan con misiones.
bet-label = Apuesta
funds-cash = efectivo
funds-bonus = bono
funds-ticket = vale
bet-afford = Puedes apostar hasta { $most }.
win-pays = ganar paga { $payout }
win-purse = + { $purse } de prima
win-no-purse = { $cash ->
    [yes] (sin prima: fuera de franja)
   *[no] (sin prima: no es efectivo)
}
win-points = { $counted ->
    [yes] + { $points } puntos
   *[no] (no cuenta)
}
fight-costs = desgaste hasta { $wear }, de media { $repair } en reparar · tarda { $time }
entry-teaser = Inscripción { $fee }, primer premio { $prize }
opens-in = abre en { $wait }
title-large-bet = Es casi todo tu efectivo
large-bet = Apostarías { $bet }. Hay un { $chance } de probabilidad de perderlo, y te quedarías con { $left }.
title-run = Una serie con { $name }
entry-fights = Peleas
entry-floor = Estado mínimo
entry-then = Entonces
then-repair = reparar y seguir
then-stop = parar
run-against = { $card ->
    [variety] cerca del { $odds }, primero marcas nuevas
    [yes] el del cartel más cercano al { $odds }
   *[no] { $name }, ahora al { $odds }
}
run-stakes = { $count } × { $bet } = { $total }
run-wear = unos { $wear } puntos, { $repair } de reparación
run-time = { $time } más reparaciones; hoy queda { $left }

scene-title = { $bet } al { $chance }
scene-blow = { $pick ->
    [0] ¡Pistonazo de { $striker } en toda la rejilla!
    [1] ¡{ $striker } estampa a { $target } contra las cuerdas!
    [2] Saltan chispas: { $striker } encuentra un hueco en la coraza.
    [3] { $striker } pega abajo. A { $target } se le cae algo.
    [4] ¡Qué mandoble de { $striker }! Suena a campana.
    [5] { $target } esquiva... directo a la rodilla de { $striker }.
    [6] Cabezazo de { $striker }. El público enloquece.
   *[7] ¡Aceite en la lona! { $striker } no perdona.
}
scene-finish = { $pick ->
    [0] ¡{ $striker } remata con un gancho!
    [1] ¡A { $target } se le apagan las luces!
    [2] ¡A { $target } le saltan los remaches!
    [3] ¡{ $striker } tira del enchufe!
    [4] ¡{ $target } besa la lona!
    [5] ¡Recogen a { $target } con escoba!
    [6] ¡Un último clanc, y solo { $striker } sigue en pie!
   *[7] ¡A { $target } se le funden los fusibles!
}
scene-verdict = { $won ->
    [yes] ★ GANASTE ★
   *[no] PERDISTE
}

## Las líneas de un presupuesto

fact-adds = Suma al precio
fact-afford = Te alcanza para
fact-against = Contra
fact-average-price = Precio medio
fact-bid = Tu puja
fact-budget = Presupuesto
fact-chance = Probabilidad
fact-condition = Estado
fact-cost = Costo
fact-fee = Comisión
fact-gain = Frente al costo
fact-gift = Das
fact-have = Tienes
fact-if-accepted = Si la aceptan
fact-if-rejected = Si la rechazan
fact-impact = Mueve el precio
fact-price = Precio
fact-stakes = Apuestas
fact-story = La noticia mueve
fact-takes = Tarda
fact-units = Unidades
fact-wear = Desgaste
fact-you-get = Recibes
fact-you-learn = Sabrás
fact-you-pay = Pagas

## Garaje y Patio

title-your-robots = Tus robots
title-workshop = Taller: { $name }
job-repair = Reparar
job-sell = Vender a la casa
job-part = Nocturna: { $part }
job-condition = +{ $points } estado
job-power = +{ $points } fuerza
job-offered = oferta: { $offer }
upgrade-coming = el día { $day } llega: { $name }
title-repair = Reparar a { $name }
entry-points = Puntos
repair-afford = { $points } de { $wear } puntos
repair-adds = { $adds } ({ $net } tras el costo)
title-offer = Una oferta por { $name }
offer-terms = La casa ofrece { $offer }: un { $under } menos que el precio de { $price }. Sus rebajas van del { $least } al { $most }.
offer-spent = Con reparaciones y mejoras te ha costado { $spent }: { $gain }.
offer-rejection = Rechazar cuesta { $wear } de estado, y otra oferta tarda { $time }. Hasta que respondas, el robot no puede hacer nada más.
title-for-sale = En venta
title-bids = Qué logra cada puja
yard-empty = Por ahora el patio está vacío.
yard-next = llegan más en { $wait }
yard-oldest = si se llena, sale el más antiguo
bid-takes = cada puja tarda { $time }
bid-barred = ahora no puedes pujar por él
title-bid = Pujar por { $name }
entry-bid = Puja
entry-tries = Intentos
entry-budget = Presupuesto
tries-once = uno
tries-until = hasta que acepten
bid-price = { $price }; tienes { $cash }
bid-gain = { $gain } a tu fortuna
bid-penalty = cuesta { $penalty }
bid-budget = { $budget } en rechazos dan para { $bids ->
    [one] 1 puja
   *[other] { $bids } pujas
}

## Mercado

title-coins = Monedas
wallet-total = tus monedas dan { $value }: { $gain }
title-headlines = Titulares
headlines-none = Todo en calma.
delisted = no cotiza
chart-anchor = ··· ancla { $anchor }
chart-ago = { $ticks ->
    [0] ahora
    [one] -1 turno
   *[other] -{ $ticks } turnos
}
chart-depth = { $deep ->
    [yes] las órdenes no la mueven
   *[no] { $depth } la mueven 1%
}
chart-swing = oscila { $swing } por turno
chart-legend = ▲ compra ▼ venta
chart-day = día { $day }
hold-none = No tienes { $coin }. Compra primero.
title-order = { $buy ->
    [yes] Comprar
   *[no] Vender
} { $coin }
entry-amount = Cantidad
entry-in = En
in-dollars = dólares
order-have = { $cash } y { $units } { $coin }
title-send = Enviar { $coin }
entry-to = Para
nobody-to-send-to = No hay nadie más a quien enviar.
send-gift = { $units } { $coin } ({ $worth }), sin nada a cambio
title-tip = El soplón
entry-pay-with = Pagar con
tip-learn = moneda, sentido y hora de la próxima noticia
tip-size = una moneda, del { $least } al { $most }
tip-cost = { $units } { $coin } ({ $price })

## Torneos

title-calendar = Esta semana
title-scoring = Puntuación
title-table = { $ended ->
    [yes] { $name }: tabla final
   *[no] { $name }
}
title-your-score = { $team ->
    [yes] Tu equipo: { $name }
   *[no] Tus puntos
}
status-open = abierto
status-left = { $left } int.
status-day = día { $day }
status-over = cerrado
table-empty = Aún no hay intentos. Entrar cuesta { $fee }; los premios son { $prizes }.
no-attempts = Aún no puntúas aquí. Un premio exige { $least } intentos válidos.
more-to-qualify = { $count } más y clasificas
attempts-legend = * cuenta
closes-in = cierra en { $wait }
ends-on = acaba el día { $day }
tie-time = hora
tie-makers = marcas
tie-draw = sorteo
title-prize-giving = Entrega de premios: { $tournament }
prize-won = { $first ->
    [yes] ★ ¡Primer puesto! Ganas { $prize }. ★
   *[no] Quedas { $place } y ganas { $prize }.
}
prize-coins = De eso, { $share } se pagan en { $coin }.
prize-none = Quedas { $place }, { $qualified ->
    [yes] fuera de los premios.
   *[no] sin los { $least } intentos válidos que exige un premio.
}

## El ranking, y el final de días y temporadas

title-race = Fortuna
title-luck = Suerte y pericia
standings-veiled = los rivales, tal como estaban anoche
ghost-gap = { $gap } { $ahead ->
    [yes] por delante
   *[no] por detrás
} del fantasma de { $name }
ledger-gain = Ganancia
ledger-skill = = pericia
ledger-luck = + suerte
luck-note = La pericia es la ganancia con cada pelea y puja a su valor esperado.
legend-actual = ━ real
legend-expected = ··· esperado
title-recap = Fin del día { $day }
recap-race = Vas { $place }, { $gap } { $ahead ->
    [yes] por delante
   *[no] por detrás
} de { $name }.
recap-events = El día { $day } trae: { $events }.
recap-upgrade = Novedad en el taller: { $name }.
recap-last-day = Último día: los rivales ocultan su fortuna.
title-end-day = ¿Adelantar?
end-day-leaves = Hoy aún tienes pendiente:
title-retire = ¿Retirarte?
retire-warning = Esto acaba tu temporada, y no tiene vuelta atrás.
title-alarm = Tu propio límite
title-summary = Fin de la temporada
summary-place = { $first ->
    [yes] ★ EL TÍTULO ES TUYO ★
   *[no] { $place } de { $players }
}
summary-share = se imprime al salir

## Menús

title-menu = Menú
title-news = Noticias
title-help = Ayuda
page-keys = Teclas
help-amounts = Cantidades: 1500, $1.500,50, 1,5k, 25% o max. El ratón también sirve.
title-save-as = Guardar con nombre
entry-slot = Nombre
tagline = Una semana. Siete rivales. Pelea, regatea y comercia hasta la cima.
item-continue = Continuar
item-new = Nueva partida
item-daily = Reto del día
item-load = Cargar
item-replays = Repeticiones
item-fame = Salón de la fama
item-settings = Ajustes
item-quit = Salir
note-new = una temporada dura una media hora
note-replays = mira la demo, o una temporada tuya
daily-note = igual para todo el mundo el { $date }
entry-name = Nombre
entry-rivals = Rivales
entry-season = Temporada
entry-seed = Semilla
entry-start = Empezar
preset-standard = una semana
preset-quick = tres días
preset-sandbox = libre
about-standard = Empiezas con $10.000 y tres robots. Gana quien tenga la mayor fortuna al acabar el día 7.
about-quick = Una temporada corta, de tres días. No es oficial.
about-sandbox = Sin final, y con un reloj en vivo que sigue corriendo cuando no estás. No es oficial.
about-difficulty = Los rivales difíciles juegan mejor. Nunca tienen más suerte ni saben más que tú.
about-seed = Una palabra o un número da una temporada no oficial que puedes compartir. Déjala vacía para una nueva.
saves-none = Aún no hay partidas. Se guardan solas mientras juegas.
saves-folder = Las partidas están en { $path }
save-finished = terminada
save-unreadable = ilegible
save-demo = Temporada demo
title-fame = Salón de la fama, por { $skill ->
    [yes] pericia
   *[no] fortuna
}
fame-unranked = no oficial
fame-daily = reto del día
fame-empty = Aún no hay nadie. Termina una temporada y estrénalo.

setting-language = Idioma
setting-theme = Tema
setting-colours = Colores
setting-characters = Caracteres
setting-motion = Animación
setting-mouse = Ratón
setting-hints = Pistas iniciales
setting-play-time = Minutos de juego al día
setting-break = Aviso de pausa, minutos
option-auto = auto
option-on = sí
option-off = no
theme-dark = oscuro
theme-light = claro
theme-colour-blind = daltonismo
theme-none = ninguno
settings-keys = Las teclas se cambian bajo [keys] en { $path }
settings-limits = Se lee: { $read }. Un límite más bajo rige ya; uno más alto, desde el día siguiente.
limit-minutes = { $minutes ->
    [0] sin límite
    [one] 1 minuto
   *[other] { $minutes } minutos
}
limit-unreadable = Un límite es una cantidad sin más, o - para quitarlo.

## Repeticiones

replay-mode = { $playing ->
    [yes] ▶ repetición ×{ $speed }
   *[no] ■ repetición ×{ $speed }
}
replay-step = { $step }/{ $steps }
replay-swing = Mayor vuelco nº { $rank }: { $change }
branch-begun = Esto es una rama: una partida nueva, sin clasificar y con otro azar.
replay-no-branch = Aquí la temporada ya terminó. Retrocede para bifurcar.
replay-unsound = El diario de esa partida está dañado. `robot-arena verify` dice dónde.
