## El manual, y las pistas de la primera partida. Cada línea de una página es un párrafo.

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
    Lo que escasea es el tiempo. Un día tiene { $ticks ->
        [one] 1 turno
       *[other] { $ticks } turnos
    } de { $tick }. Una pelea tarda { $fight }; una reparación, { $repair }; una oferta, { $offer }; una mejora, { $upgrade }, y una puja, { $bid }. Las órdenes de monedas son inmediatas. El reloj solo avanza cuando actúas o esperas, salvo que lo pongas en vivo.
    El dinero sale de las peleas patrocinadas, los premios de los torneos, las gangas del patio y las monedas compradas por debajo de su ancla.
    El último día, la fortuna de los rivales es la de la noche anterior. La pericia es tu ganancia con cada pelea, prima y oferta de compra a su valor esperado. Conserva la suerte de los premios, las monedas y las ventas, y lo que ganes con un golpe de suerte.
manual-fights =
    La fuerza efectiva es fuerza × estado. Tu probabilidad es tu parte de las dos fuerzas efectivas, y ganar paga la apuesta dividida por esa probabilidad, así que la cuota es justa. La apuesta mínima es { $least }.
    Ganes o pierdas, tu robot se desgasta hasta { $wear } × la parte del contrario. Pelear porque sí es perder un poco: lo que paga son el patrocinador y los torneos.
    El patrocinador ofrece { $bouts ->
        [one] 1 pelea
       *[other] { $bouts } peleas
    } al día, de un intento cada una. Vence al objetivo con una probabilidad dentro de su franja y sumarás una prima, sobre una apuesta en efectivo de hasta el tope de esa pelea.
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

page-keys = Teclas

plain-hint-fight = Pista: 1 es la Arena. Las peleas patrocinadas suman una prima si ganas.
plain-hint-repair = Pista: el desgaste resta fuerza y precio. 2 es el Garaje, donde se repara.
plain-hint-bid = Pista: 3 es el Patio. Pujar bajo da gangas, pero suele fallar.
plain-hint-trade = Pista: 4 es el Mercado. Comerciar no gasta tiempo, y los precios vuelven a su ancla.
plain-hint-tournament = Pista: 5 son los torneos, que dan los premios gordos. Hoy hay uno abierto.
