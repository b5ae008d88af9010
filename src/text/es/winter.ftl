## El invierno entre dos temporadas.

winter-heading = El invierno. { $verdict }
winter-page-perks = Ventajas
winter-page-truck = Camión
winter-page-heir = Heredero
winter-page-spring = Primavera
do-to-the-winter = el invierno
do-buy-perk = comprar
do-pack = cargar
do-unpack = dejar
do-swap = cambiar
do-retire-robot = retirar

title-leave-winter = ¿Empezar la próxima temporada?
winter-no-way-back = El invierno no vuelve:
winter-unspent = perderás { $cash }, y una ventaja cuesta { $price }
winter-room-unused = en el camión queda sitio para { $room } más

## Ventajas

perks-terms = Tienes { $cash }, y lo que no gastes se pierde. Una ventaja dura toda la Carrera. La segunda de un invierno cuesta el doble.
perks-sold-out = Este invierno no hay más ventajas a la venta. Lo que te queda, { $cash }, se pierde.
perks-held = Tus ventajas: { $perks }.
perk-bought = Ya tienes { $name }. { $benefit }.

benefit-purse = La prima de cada combate es un { $size } mayor
benefit-wage = Paga { $size } cada mañana
benefit-starting-cash = Cada temporada empieza con { $size } más
benefit-book-cap = Los topes de pago de la banca son un { $size } más altos
benefit-slow-book = La banca aprende un { $size } más despacio
benefit-extra-choice = { $size ->
    [one] Una acción más
   *[other] { $size } acciones más
} en cada visita { $stop ->
    [bookmaker] a una casa de apuestas
    [pit] al foso
    [yard] al bazar
    [workshop] a un taller
    [forge] a una forja
    [dealer] a una tienda
   *[exchange] a la bolsa
}
benefit-discount = { $size } de descuento en { $stop ->
    [workshop] todos los talleres
    [forge] todas las forjas
   *[dealer] todas las tiendas
}
benefit-stride = En la ciudad puedes desviarte { $size ->
    [one] una columna
   *[other] { $size } columnas
} más
benefit-soft-pit = Perder en el foso añade un { $size } menos de deterioro
benefit-contract-cash = Los contratos pagan un { $size } más
benefit-cap-ahead = El tope de poder de cada día se adelanta un { $size } del de la división
benefit-crew = Los mecánicos reparan { $size } más de estado al día
benefit-dry-runs = { $size ->
    [one] Un ensayo más
   *[other] { $size } ensayos más
} antes de cada combate
benefit-boosts = { $size ->
    [one] Un turbo más
   *[other] { $size } turbos más
} en cada combate, hasta { $most }
benefit-form = Tu equipo pelea con { $size } en cada combate
benefit-cheap-redraft = Pedir cartas nuevas cuesta un { $size } menos
benefit-cards = { $size ->
    [one] Una carta más
   *[other] { $size } cartas más
} por elección
benefit-tuned-cards = Suma un { $size } a la probabilidad de que una carta salga afinada
benefit-truck = En el camión { $size ->
    [one] cabe un artilugio más
   *[other] caben { $size } artilugios más
}, ya este invierno
benefit-keep-tuning = { $size ->
    [one] Un artilugio del camión sigue afinado
   *[other] { $size } artilugios del camión siguen afinados
}, ya este invierno

## El camión

truck-terms = Solo lo que va en el camión llega a la próxima temporada.
truck-room = { $room ->
    [0] Está lleno: { $packed } de { $holds }.
   *[other] Lleva { $packed } de { $holds }: queda sitio para { $room } más.
}
truck-untunes = { $count ->
    [one] Un artilugio pierde el afinado.
   *[other] { $count } artilugios pierden el afinado.
}
truck-nothing = No tienes ningún artilugio que cargar.
truck-which-off = El camión está lleno. ¿Cuál bajas para cargar { $gadget }?
truck-state = { $packed ->
    [yes] viaja
   *[no] se queda
}
truck-in-the-locker = casillero
truck-packs = { $gadget } sube al camión.
truck-leaves = { $gadget } se queda en tierra.

## El heredero

heir-terms = Retirarse es un premio: el heredero gana un rasgo por algo de poder, y conserva los artilugios. Se retira quien más peleó, si no eliges a otro.
heir-nobody = Ninguno de tus robots ha peleado un asalto, así que ninguno se retira.
heir-retires = se retira
heir-power = poder { $power }
heir-chosen = { $veteran } se retira, y { $heir } ocupa su lugar.
robot-trait = Nace con { $name }: { $line }.
robot-retired = Llegó en la temporada { $first } y se retiró tras la { $last }; su heredero fue { $heir }.
page-perks = Ventajas
column-perk = Ventaja
column-benefit = Efecto

named-early-riser = Madrugador
named-stubborn-streak = Cabezota
named-second-wind = Segundo Aire
named-family-feud = Rencor Familiar
named-thick-hide = Piel Dura
named-crowd-pleaser = Ídolo del Público
named-good-example = Buen Ejemplo
named-short-fuse = Mecha Corta
named-bad-loser = Mal Perder
named-old-tricks = Viejas Mañas

## En modo sencillo

plain-winter-perks = Comprar ventajas
plain-winter-truck = Cargar el camión
plain-winter-heir = Elegir quién se retira
plain-winter-spring = Cómo empezarás la temporada
plain-perk = { $name }, { $price }. { $benefit }. { $line }
plain-cargo = { $gadget }, { $state }; estaba en { $place }: { $line }.
plain-the-locker = el casillero
plain-veteran = { $name }{ $retires ->
    [yes] , que se retira
   *[no] {""}
}: { $record }. Su heredero { $heir } tiene { $power }. { $heritage }
