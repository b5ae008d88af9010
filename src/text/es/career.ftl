# A Career's events, refusals and manual.

refused-career_only = Eso es de la Carrera, y esta es una temporada clásica. Empieza una Carrera para hacerlo.
refused-classic_only = En la Carrera eso no existe. Empieza una temporada clásica para hacerlo.
refused-wrong_phase = Eso se hace { $belongs ->
    [action] de día
    [match] en el combate
    [draft] en la elección
    [next_season] en invierno
   *[refit] en la puesta a punto
}. { $now ->
    [action] Termina antes el día
    [match] Termina antes el combate
    [draft] Toma antes un artilugio o el dinero
   *[refit] Termina antes la puesta a punto
}.
refused-not_your_turn = Es el turno de otra escudería. Espera su jugada.
refused-outlasts_day = Hoy no quedan acciones suficientes para eso. Termina el día.
refused-already_bet = La banca acepta una apuesta al día contra { $name }. Elige otro oponente.
refused-over_book_cap = La banca paga { $cap } como máximo. Apuesta { $most } o menos.
refused-crew_is_spent = Hoy los mecánicos solo pueden reparar { $left } más. Deja el resto para mañana.
refused-crew_is_full = No cabe otro mecánico. Gasta mejor en los robots.
refused-team_is_mended = El equipo no necesita arreglos. Si queda deterioro, lo usa un artilugio.
refused-garage_full = El garaje está lleno: su límite es { $holds }. Vende antes un robot.
refused-over_power_cap = El tope de poder es { $cap }, así que { $name } admite { $room } más. Añade menos o mejora otro robot.
refused-not_in_team = { $name } no está en el equipo de esta noche. Envía a uno que sí.
refused-robot_is_out = { $name } ya cayó en este combate. Envía a un robot que siga en pie.
refused-winner_stays_on = El ganador sigue en el ring. Envía otra vez a { $name }, con turbo o sin él.
refused-no_boost = No te quedan turbos. Envía al robot sin turbo.
refused-unknown_gadget = En estas reglas no existe el artilugio «{ $gadget }». Revisa su identificador.
refused-gadget_not_owned = No tienes { $gadget }. Monta algo de tu casillero o de otro robot.
refused-not_in_locker = { $gadget } no está en tu casillero. Solo puedes soltar un repuesto: desmóntalo antes.
refused-no_fresh_cards = No quedan otras cartas que repartir. Elige una o toma el dinero.
refused-not_on_offer = No te ofrecen { $gadget }. Elige entre lo que hay.
refused-not_fitted = { $name } no lleva { $gadget }. Elige un artilugio que tenga.
refused-already_fitted = { $name } ya lleva { $gadget }. Móntalo en otro robot.
refused-slots_full = { $name } no tiene ranuras libres (de { $slots }). Cambia un artilugio o desmonta uno.
refused-locker_full = El casillero está lleno: su límite es { $holds }. Vende o monta antes un repuesto.
refused-cannot_tune = { $gadget } ya está al máximo. Elige un artilugio sin afinar.
refused-same_weapon = { $name } ya tiene esa arma. Elige otra.
refused-bad_line_up = Nombra para el equipo a { $count } de tus robots, sin repetir.

## The news.

event-gadget = { $source ->
    [start] Tienes { $name } en el casillero.
    [draft] Elegiste { $name }. Espera en tu casillero a que lo montes.
    [salvage] Te llevaste { $name } como botín. Espera en tu casillero a que lo montes.
    [shop] Compraste { $name }.
    [prize] Ganaste { $name }.
   *[referee] Recibiste { $name }.
}
event-second-copy = { $source ->
    [draft] Elegiste
    [salvage] Te llevaste como botín
    [shop] Compraste
    [prize] Ganaste
    [pit] Ganaste
    [forge] De la forja sale
   *[referee] Recibiste
} otra copia de { $name }.
event-copy-tunes = La segunda copia afina tu { $name }.
event-copy-sold = Ya tenías { $name } al máximo, así que la segunda copia se vende por { $refund }.
event-fused = ¡La forja fundió { $one } y { $other } en { $legend }!
event-trained = { $name } sumó { $points } de poder por los asaltos que ganó.
event-gadget-sold = Vendiste { $name } por { $price }.
event-purchase = { $what ->
    [weapon] Cambiaste un arma
    [tuning] Afinaste un artilugio
    [crew] Contrataste un mecánico
   *[fresh_draft] Pediste cartas nuevas
} por { $cost }.
event-draft-cash = Tomaste { $cash } en vez de un artilugio.
event-offer-lapsed = La propuesta por { $name } venció al anochecer.
event-hardship = El fondo de ayuda te da { $amount } para tus apuestas.
event-stable-mended = Todos quedan reparados, salvo el deterioro que piden sus artilugios.
event-team-mended = Los mecánicos repararon el equipo: +{ $points } de estado por { $cost }.
event-built-up = { $you ->
    [yes] Mejoraste
   *[no] { $who } mejoró
} a { $name }: +{ $points } de poder por { $cost }.
event-match = { $reader ->
    [winner] Venciste a { $loser }
    [loser] { $winner } te venció
   *[neither] { $winner } venció a { $loser }
} { $score }{ $stage ->
    [semi] {" "}en semifinales
    [final] {" "}en la final
   *[night] {""}
}.
event-title = { $you ->
    [yes] ¡El título es tuyo!
   *[no] { $who } se lleva el título.
}
moment-action = acción { $number }
moment-night = noche
spoken-score = { $one } a { $other }
swing-gadget = un artilugio
swing-refit = los gastos de la noche
swing-match = el combate de la noche

## The manual. Each line of a page is one paragraph.

page-career = Carrera
page-edge = Ventaja
page-town = Ciudad
page-book = Banca
page-garage = Garaje
page-match = Combate
page-refit = Puesta a punto
page-gadgets = Artilugios
manual-house-rules = { $night ->
    [0] La final tiene
   *[other] La noche { $night } y la final tienen cada una
} una regla de la casa, que obliga a todos los robots de ambos equipos. Ningún artilugio la levanta.
manual-champion = La noche { $night } te mides con el campeón de la división, más hábil y mejor equipado que los demás.
manual-one-of-each = Una escudería tiene un solo artilugio de cada. Una segunda copia afina la primera y no ocupa sitio; si ya estaba afinada, la copia se vende.
manual-makers = De noche, cada robot tiene además el rasgo de su marca.
manual-set = { $name } (conjunto de { $needs }). { $line }.
manual-career =
    Arma robots mejores de lo que parecen, recorre la ciudad de día y vence a una escudería rival cada noche. El título se gana en el ring: el dinero es solo un medio.
    Cada día trae ciudad, puesta a punto, combate y elección. Todo combate paga una prima: { $won } si ganas y { $lost } si pierdes.
    Las { $stables } escuderías de la división se enfrentan por parejas cada noche, hasta la noche { $days }. La tabla se ordena por combates ganados, luego por diferencia de asaltos y luego por los combates entre las empatadas.
    Tras la última noche, las cuatro primeras juegan semifinales (primera contra cuarta y segunda contra tercera) y una final. Con menos de cuatro escuderías, las dos primeras juegan la final. Antes de cada una hay reparación total y puesta a punto. Quien gana la final se lleva el título.
manual-edge =
    El poder efectivo es poder × estado. El poder de pelea es poder efectivo × tu ventaja, y tu probabilidad es tu parte de los dos poderes de pelea.
    La ventaja es arma × (1 + bonus) × multiplicadores × turbo. Los bonus se suman: +100% y +50% dan +150%. Un multiplicador, como ×2, multiplica todo lo demás.
    { $reversed ->
        [yes] La pala vence a la sierra, la cuña a la pala y la sierra a la cuña.
       *[no] La sierra vence a la pala, la pala a la cuña y la cuña a la sierra.
    } El robot cuya arma vence pelea con { $weapon }.
    Un robot tiene ranuras para artilugios ({ $slots }). Cada artilugio funciona de día, de noche o siempre, y casi todos esperan una situación que puedes provocar.
    El orden de las ranuras importa: algunos artilugios actúan sobre sus vecinos, y el que anula se lleva el primero que refuerza a su robot.
    Varios artilugios distintos de una familia en tu equipo forman un conjunto, que no ocupa ranura. Los conjuntos de cada familia figuran con sus artilugios.
    Un artilugio que compara dos robots mira el poder efectivo, nunca la ventaja. Lo mismo hacen el bazar y la banca.
manual-town =
    Cada mañana hay un mapa nuevo. Visitas una parada por fila, y sigues recto o a una contigua. Cada parada muestra lo que tiene, así que mira más allá.
    La columna central es la calle mayor. Lleva a todas partes, pero sus precios y los robots de su foso suben un { $markup }, y sus topes de apuesta bajan.
    Todos recorren el mismo mapa, y ven las jugadas ajenas solo al cerrarse la fila. Cada escudería tiene su propia copia del género de una parada, salvo en el bazar.
    En el foso peleas por el artilugio que lleva un robot de la casa. Perder añade { $wear } de deterioro. Lo que consigues en una parada puedes montarlo allí mismo.
    Una tienda vende una familia, desde { $common } por un artilugio común hasta { $rare } por uno raro, en una moneda según su ancla. Las monedas que te falten cuestan un { $premium } más que en el mercado.
    Las monedas fluctúan y tienden a volver a su ancla. Solo se opera en la bolsa, con una comisión del { $fee }, y allí te cuentan la próxima noticia.
    La forja afina un artilugio por { $tuning }, o funde dos en el que muestra por { $fusing }. Algunas parejas son una receta secreta y dan una leyenda. La colección guarda las que descubras.
    Un patrocinio paga si el combate de esta noche va como dice el contrato. El espía y las escenas indican lo que cuesta y lo que da cada respuesta.
manual-book =
    En las apuestas eliges una de sus peleas, con cualquier robot tuyo. La banca solo mira el poder efectivo, así que con ventaja paga más de lo justo. Sin ella, pelear solo te cuesta.
    La banca recuerda a cada robot hasta el invierno. Cada victoria le muestra más de su ventaja, y desde la número { $wins } paga lo justo. Por eso un robot desconocido vale dinero.
    Cada pelea tiene un tope de pago, apuesta incluida: ronda { $cap }, y es mayor contra el más fuerte.
    Ganes o pierdas, tu robot se deteriora hasta { $wear } × la parte del oponente. El deterioro sin reparar sigue ahí esa noche.
    En un torneo pagas la inscripción y haces todos tus intentos. Cuanto más pagaría la banca por una victoria, más puntos da. { $places ->
        [0] Los premios son en dinero.
        [one] El primer puesto gana además un artilugio.
       *[other] Los { $places } primeros ganan además un artilugio.
    }
manual-garage =
    El garaje admite { $garage }, y tres combaten de noche. Un suplente puede ganar dinero de día mientras el equipo descansa.
    Los mecánicos reparan solos { $points } de estado al día, a { $repair } el punto. Empiezan por el más deteriorado del equipo, y dejan el deterioro que un artilugio necesita.
    Un taller repara del todo cada robot, cambia un arma ({ $weapon }), añade poder o te busca un mecánico que repara { $hand } más al día. Caben { $hands }: el primero cuesta { $wage }, el segundo el doble, y así.
    El tope de poder sube cada día, de { $first } a { $cap }. Un punto cuesta { $price } en el robot más flojo y { $dearest } en el último tope.
    En el bazar, las ofertas selladas se prueban de mayor a menor. Cada una se acepta con probabilidad { $acceptance } × (oferta ÷ precio)², y una rechazada cuesta el { $penalty } de lo ofertado. Un artilugio suma el { $share } de su precio al de su robot.
manual-match =
    Tres robots por lado pelean asalto por asalto. El que pierde queda fuera y el que gana sigue, con { $fatigue } por cada asalto ganado. Vence el último equipo en pie.
    Un asalto es al mejor de tres tiradas, así que favorece al más fuerte más que una pelea de día.
    Cada lado empieza { $boosts ->
        [0] sin turbos, salvo que los traiga un artilugio
        [one] con 1 turbo
       *[other] con { $boosts } turbos
    }. Un turbo da { $boost } durante un asalto.
    Quien sigue en el ring dice primero si usa turbo. El otro lado responde con un robot, con turbo o sin él. En el primer asalto empieza la escudería mejor situada en la tabla. Nada se oculta.
    El deterioro llega después del combate. Entonces el entrenador señala la decisión que más te costó, aparte de la suerte. Tu probabilidad en un combate supone el mejor juego de ambos lados. Un error es una decisión que cuesta un punto o más de esa probabilidad.
manual-refit =
    Tras un combate eliges un artilugio de { $cards }, o tomas { $cash }. Si ganaste, una carta es botín: la copia de un artilugio del vencido. Si perdiste, eliges entre { $consolation }. Pedir cartas nuevas cuesta { $fresh }, y el doble cada vez en la misma noche. Las cartas tienden a tus familias y recetas.
    En la puesta a punto mueves artilugios y nombras el equipo, y cada cambio se puede deshacer. Los rivales la hacen antes, así que sabes contra qué te preparas.
    El cuadro da la probabilidad de un asalto normal entre cada pareja. Un ensayo da la probabilidad exacta del combate, y cada puesta a punto tiene { $runs }. Después, el entrenador señala el mejor cambio que no viste.
    El afinado dura la temporada, y el signo más lo señala. Convierte { $bonus } en { $tuned_bonus }, y { $times } en { $tuned_times }. Los inconvenientes no cambian, y el artilugio que no tiene nada que subir gana { $gift }.
    El casillero admite { $locker }, y un repuesto se vende al { $resale } de su precio.
