## El manual. Cada línea de una página es un párrafo.

page-season = Temporada
page-fights = Peleas
page-robots = Robots
page-coins = Monedas
page-tournaments = Torneos

manual-season =
    Diriges una escudería de robots contra { $rivals ->
        [one] 1 rival
       *[other] { $rivals } rivales
    }, y empiezas con { $cash }. { $days ->
        [0] Esta temporada no acaba nunca: retírate desde el menú cuando quieras.
       *[other] Gana quien tenga la mayor fortuna al acabar el día { $days }.
    }
    Tu fortuna es lo que sacarías liquidándolo todo: el efectivo, los robots al { $resale } de su precio y las monedas a lo que daría venderlas todas.
    Lo que escasea es el tiempo. Un día tiene { $ticks } turnos de { $tick }. Una pelea tarda { $fight }; una reparación, { $repair }; una oferta, { $offer }; una mejora, { $upgrade }, y una puja, { $bid }. Las órdenes de monedas son inmediatas. El reloj solo avanza cuando actúas o esperas, salvo que lo pongas en vivo.
    El dinero sale de las peleas patrocinadas, los premios de los torneos, las gangas del patio y las monedas compradas por debajo de su ancla.
    El último día, la fortuna de los rivales es la de la noche anterior. La pericia es tu ganancia con cada pelea y cada puja a su valor esperado.
manual-fights =
    La fuerza efectiva es fuerza × estado. Tu probabilidad es tu parte de las dos fuerzas efectivas, y ganar paga la apuesta dividida por esa probabilidad, así que la cuota es justa. La apuesta mínima es { $least }.
    Ganes o pierdas, tu robot se desgasta hasta { $wear } × la parte del contrario. Pelear porque sí es perder un poco: lo que paga son el patrocinador y los torneos.
    El patrocinador ofrece { $bouts } peleas al día, de un intento cada una. Vence al objetivo con una probabilidad dentro de su franja y sumarás una prima, sobre una apuesta en efectivo de hasta el tope de esa pelea.
    Las misiones dan bono y vales de pelea de { $ticket }, y cada día recibes { $credit } de bono. Se gastan ganes o pierdas, y solo cobras la ganancia.
manual-robots =
    Un robot vale { $price } por punto de fuerza efectiva. Reparar cuesta { $repair } por punto de estado; en un robot flojo, eso es más de lo que recupera.
    La casa ofrece entre un { $least } y un { $most } por debajo del precio. Cada oferta que rechazas cuesta { $rejection } de estado.
    En el patio, una puja se acepta con probabilidad { $acceptance } × (puja ÷ precio)². Si la rechazan, pagas el { $penalty } de la puja. Pujar bajo es barato pero lento, y los rivales también pujan. Caben { $shelf } robots, llegan hasta { $arrivals } al día y no puedes recomprar lo que vendiste.
    Las mejoras se instalan tantas veces como quieras, y con los días aparecen otras. La tienda nocturna vende una pieza al día, y cobra en { $coin }.
manual-coins =
    Cada turno el precio da un paso al azar, y su ancla tira de él: es la línea de puntos del gráfico. Ese tirón es la ventaja de quien sabe comerciar.
    Una orden mueve el precio mientras se ejecuta: la profundidad de una moneda es el dinero que la mueve un 1%. La comisión es del { $fee } al comprar y al vender, y una orden va de { $least } a { $most }.
    Cada turno, una moneda tiene un { $chance } de probabilidad de sufrir una sacudida del { $shock }. Más o menos una vez al día, una noticia mueve una moneda entre un { $small } y un { $large }; por { $tip } en monedas, el soplón te dice cuál, hacia dónde y cuándo.
    Enviar monedas a otro jugador es gratis. { $wallet ->
        [device] Viven en tu teléfono: si te lo roban, se van con él.
       *[character] Si te roban el teléfono, el ladrón no se lleva ninguna.
    }
manual-tournaments =
    Paga la inscripción y pelea contra los robots del cartel. Cada una de esas peleas es un intento. Una victoria puntúa más cuanto más improbable era; una derrota vale 0. El tamaño de la apuesta da igual.
    Si cuentan pocos intentos, rinden las sorpresas. Si cuentan casi todos, rinde ir de favorito.

perk-purse = primas +{ $size }
perk-quest-credit = bono de misiones +{ $size }
perk-repair-time = repara { $size } más rápido
perk-upgrade-time = mejoras { $size } más rápidas
perk-offer-time = ofertas { $size } más rápidas
perk-bid-time = pujas { $size } más rápidas

## Las reglas de un torneo

combine-sum = Suma
combine-mean = Media
combine-median = Mediana
format-best = { $combine } de tus { $best } mejores intentos de { $attempts }
format-segments = { $combine } de tus { $best } mejores tramos de { $segment }, con { $attempts } intentos
format-percentile = Tu mejor intento de { $attempts }, como percentil de todos
format-team = { $combine } de los { $best } mejores del equipo en { $other } cada día; cada miembro necesita { $least } intentos válidos ese día
format-quests = , más { $points } por misión
format-variety = , más { $points } por marca rival (hasta { $makers })
format-days = ; los días se suman
rules-prizes = Inscripción: { $fee }. Premios: { $prizes }{ $coins }. Un premio exige { $least } intentos válidos.
rules-coins = , el { $share } en { $coin }
rules-team-prizes = Gratis. Los miembros clasificados se reparten { $prizes }.
rules-hours = { $count ->
    [one] Día
   *[other] Días
} { $days }, de { $opens } a { $closes }. Una pelea tarda { $fight } y exige estado { $condition }.
rules-points = Ganar da { $scale } × log2(pago ÷ apuesta + 1){ $cap }. Da igual cuánto apuestes.
rules-cap = , hasta { $cap }
rules-funds = { $counted ->
    [yes] El bono puntúa × { $bonus }, y un vale × { $ticket }.
   *[no] El bono y los vales gastan un intento, pero no cuentan.
}
rules-daily-cap = Máximo { $cap } puntos al día.
rules-quota = Máximo { $quota } intentos al día contra un robot.
rules-cooldown = Tras { $run } seguidos contra un robot, este descansa { $wait }.
rules-advice = { $most ->
    [yes] Aquí cuentan casi todos los intentos: conviene un robot fuerte y favorito.
   *[no] Aquí solo cuentan tus mejores intentos: compensa ir a por rivales duros.
}
rules-ties = Desempata quien llegó antes, luego quien peleó con más marcas, y luego un sorteo fijo.
