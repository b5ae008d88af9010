## El manual, y las pistas de la primera partida. Cada línea de una página es un párrafo.

page-season = Temporada
page-fights = Peleas
page-robots = Robots
page-coins = Monedas
page-tournaments = Torneos
manual-season =
    Diriges una escudería de robots, compites con { $rivals ->
        [one] 1 rival
       *[other] { $rivals } rivales
    } y empiezas con { $cash }. { $days ->
        [0] Esta temporada no tiene fin: retírate desde el menú cuando quieras.
       *[other] Gana quien tenga la mayor fortuna al terminar el día { $days }.
    }
    Tu fortuna es lo que tendrías si lo vendieras todo: el efectivo, el { $resale } del precio de tus robots y lo que te darían por todas tus monedas.
    Lo que escasea es el tiempo. Un día tiene { $ticks ->
        [one] 1 turno
       *[other] { $ticks } turnos
    } de { $tick }. Una pelea tarda { $fight }; una reparación, { $repair }; una propuesta de la casa, { $offer }; una mejora, { $upgrade }, y una oferta, { $bid }. Las órdenes de monedas son inmediatas. El reloj solo avanza cuando actúas o esperas, salvo que lo pongas en vivo.
    El dinero sale de las peleas patrocinadas, los premios de los torneos, las gangas del bazar y las monedas compradas por debajo de su ancla.
    El último día solo ves la fortuna que los rivales tenían la noche anterior. La pericia es tu ganancia si cada pelea, prima y oferta se cuenta por su valor esperado. No descuenta la suerte de los premios, las monedas y las ventas, ni lo que ganes gracias a un golpe de suerte.
manual-fights =
    El poder efectivo es poder × estado. Tu probabilidad de ganar es la parte que aportas a la suma de los dos poderes efectivos. Si ganas, cobras la apuesta dividida por esa probabilidad, así que el pago es justo. La apuesta mínima es { $least }.
    Ganes o pierdas, tu robot sufre un deterioro de hasta { $wear } × la probabilidad del oponente. Pelear porque sí es perder un poco: el dinero está en el patrocinador y en los torneos.
    El patrocinador organiza { $bouts ->
        [one] 1 pelea
       *[other] { $bouts } peleas
    } al día, sin revancha. Si ganas con la probabilidad dentro de la franja indicada, cobras además una prima por tu apuesta en efectivo, hasta el tope de esa pelea.
    Las misiones dan bono y vales de pelea de { $ticket }, y cada día recibes { $credit } de bono. Se gastan ganes o pierdas, y solo cobras la ganancia.
manual-robots =
    El precio de un robot es de { $price } por punto de poder efectivo. Reparar cuesta { $repair } por punto de deterioro: en un robot débil, más de lo que sube su precio.
    Al vender, la casa te propone entre un { $least } y un { $most } menos que el precio. Cada propuesta que rechazas suma { $rejection } de deterioro.
    En el bazar aceptan tu oferta con probabilidad { $acceptance } × (oferta ÷ precio)². Si la rechazan, pagas el { $penalty } de lo que ofreciste. Ofrecer poco sale barato, pero lleva tiempo, y los rivales también compran. { $shelf ->
        [one] Cabe 1 robot
       *[other] Caben { $shelf } robots
    }, llegan hasta { $arrivals } al día y no puedes volver a comprar uno que vendiste.
    Puedes instalar cada mejora cuantas veces quieras, y con los días aparecen otras. La tienda nocturna vende una pieza al día y cobra en { $coin }.
manual-coins =
    En cada turno, el precio se mueve al azar, pero tiende a volver a su ancla, la línea de puntos del gráfico. Ahí está la ventaja de quien sabe comerciar.
    Una orden mueve el precio mientras se ejecuta: la profundidad de una moneda es el dinero que la mueve un 1%. La comisión es del { $fee } al comprar y al vender, y una orden va de { $least } a { $most }.
    En cada turno hay un { $chance } de probabilidad de que una moneda sufra una sacudida del { $shock }. Más o menos una vez al día, una noticia mueve una moneda entre un { $small } y un { $large }; por { $tip } en monedas, el informante te dice cuál, hacia dónde y cuándo.
    Enviar monedas a otro jugador es gratis. { $wallet ->
        [device] Las llevas en el teléfono: si te lo roban, las pierdes.
       *[character] Si te roban el teléfono, el ladrón no se lleva ninguna.
    }
manual-tournaments =
    Paga la inscripción y pelea contra los robots de la cartelera. Cada una de esas peleas es un intento. Una victoria da más puntos cuanto más improbable era; una derrota da 0. No importa cuánto apuestes.
    Si cuentan pocos intentos, conviene buscar la sorpresa. Si cuenta la mayoría, conviene ser el favorito.

hint-fight = Si ganas, cobras una prima. Pelea con { $confirm }; cambia la apuesta con { $bet }.
hint-repair = El deterioro resta opciones y precio. Elige un robot dañado y pulsa { $repair }.
hint-bid = Una oferta baja suele fallar, pero es una ganga. Elige y pulsa { $confirm }.
hint-trade = Los precios vuelven a su ancla. Elige una moneda por debajo y pulsa { $buy }.
hint-tournament = Los grandes premios están aquí. Inscríbete en un torneo con { $confirm }.
hint-attempt = Lo improbable da más puntos. Haz un intento con { $confirm } o varios con { $run }.
hint-idle = Sin peleas ni intentos: ve al Bazar o al Mercado, o adelanta con { $skip }.
hint-to-fight = Pulsa { $key } para ir a la Arena y probar una pelea.
hint-to-repair = La pelea dejó deterioro. Pulsa { $key } para repararlo en el Garaje.
hint-to-bid = Pulsa { $key } para ir al Bazar, donde se consiguen robots baratos.
hint-to-trade = Pulsa { $key } para ir al Mercado, donde comerciar no gasta tiempo.
hint-to-tournament = Hoy hay un torneo abierto. Pulsa { $key } para verlo.

page-keys = Teclas

plain-hint-fight = Pista: la opción 1 es la Arena. Si ganas una pelea patrocinada, cobras una prima.
plain-hint-repair = Pista: el deterioro resta opciones y precio. Se repara en el Garaje, la opción 2.
plain-hint-bid = Pista: la opción 3 es el Bazar. Una oferta baja suele fallar, pero es una ganga.
plain-hint-trade = Pista: la opción 4 es el Mercado. Comerciar no gasta tiempo, y los precios vuelven a su ancla.
plain-hint-tournament = Pista: los grandes premios están en los torneos, la opción 5. Hoy hay uno abierto.
