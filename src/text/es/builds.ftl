# What gadgets come to together, and the season's house rules and champion.

## Sets
set-step = { $spoken ->
    [yes] { $family } de { $before } a { $count }
   *[no] { $family } { $before }→{ $count }
}
set-count = { $spoken ->
    [yes] { $family } { $count } de { $needs }
   *[no] { $family } { $count }/{ $needs }
}
set-lost = { $figure }: pierdes { $name }
set-explained = { $name } ({ $needs } de { $family }). { $line }
set-held = { $own ->
    [yes] Tu conjunto { $set }.
   *[no] Su conjunto { $set }.
}
set-near = { $own ->
    [yes] Te falta un artilugio para { $sets }.
   *[no] Le falta un artilugio para { $sets }.
}
set-completed = ¡Conjunto completo! { $name }. { $line }.
set-banner = Conjunto completo
set-brought = Conjunto: { $name }
set-ahead = { $name } con { $needs }
sets-title = Conjuntos, rasgos y reglas de la casa
sets-how = Varios artilugios distintos de una familia, en los tres que pelean, forman un conjunto.
do-read-sets = conjuntos
do-read-card = detalles

## What a gadget would come to. Each must fit two rows of 18 cells.
copy-tunes = Afina el tuyo
copy-sold = Ya afinado: se vende por { $price }
copy-needs-no-room = Se une al que ya tienes y no ocupa sitio.
recipe-held = Se funde con tu { $partner }
recipe-family = Se funde con algo de { $family }
recipe-icon = Se funde con { $icon }
recipe-where = Una forja funde los dos artilugios de una receta en una leyenda.
count-now = Ahora { $size }
count-now-between = Ahora de { $least } a { $most }
perk-from-the-reserve = Su ventaja vale de suplente
maker-trait = { $name } (rasgo de fábrica, de noche): { $line }

## The forge
fusion-choice = Fundir { $one } y { $other } en { $legend }
fusion-on-the-map = tus { $one } y { $other } dan { $legend }
fusion-banner = Nace una leyenda

## House rules
house-badge = Regla de la casa
house-next = Regla de la casa: { $name }. { $line }.
house-tonight = regla de la casa: { $name }. { $line }
house-night = la noche { $day }
house-final = la final
house-in-a-line = Reglas de la casa: { $rules }.
house-title = Regla de la casa para { $when }: { $name }

## The champion
champion-mark = Defiende el título
champion-title = Defiende el título: { $name }
champion-is = { $name } defiende el título.
champion-met = Te toca la noche { $day }.
champion-signature = Su sello: { $gadgets }.

## Two slots of one robot
place-swap = en { $robot }, cambiando de ranura con { $gadget }
missed-reordering = Cambiando de ranura { $gadget } y { $other } en { $robot }
