## Lo que pasó. Los nombres de torneos y robots van sin artículo, pues su género no se conoce.

event-retired = { $you ->
    [yes] Te retiras.
   *[no] { $who } se retira.
}
event-limit = { $now ->
    [yes] { $limit }: { $cap }, desde ahora.
   *[no] { $limit }: { $cap }, desde mañana.
}
event-cash-given = El árbitro le da { $amount } a { $who }.
event-arrival = Llega al patio { $name }: fuerza { $power }, { $price }.
event-fight = { $you ->
    [yes] { $name }
   *[no] { $name }, de { $who },
} { $won ->
    [yes] venció a
   *[no] cayó ante
} { $opponent } al { $chance }: { $net }.
no-cash-lost = sin perder efectivo
event-purse = Prima del patrocinador: +{ $purse }.
event-quest = Misión cumplida: { $quest }. +{ $reward }.
event-offer = La casa ofrece { $offer } por { $name }.
event-offer-rejected = Oferta rechazada: { $name } pierde { $wear } de estado.
event-sold = { $you ->
    [yes] Vendiste
   *[no] { $who } vendió
} a { $name } por { $price }.
event-bought = { $you ->
    [yes] Compraste
   *[no] { $who } compró
} a { $name } por { $price }.
event-bid-rejected = Puja por { $name } rechazada: costó { $penalty }.
event-repaired = { $name } recupera { $points } de estado por { $cost }.
event-upgraded = { $you ->
    [yes] Instalaste
   *[no] { $who } instaló
} { $upgrade } en { $name }: +{ $points } de fuerza.
event-delisted = { $coin } deja de cotizar. Los saldos se conservan.
event-headline = { $cause }: { $coin } { $change }.
event-tip = Soplo: { $coin } { $rises ->
    [yes] se disparará
   *[no] se hundirá
} el día { $day } a las { $time }.
event-traded = { $you ->
    [yes] { $bought ->
        [yes] Compraste
       *[no] Vendiste
    }
   *[no] { $who } { $bought ->
        [yes] compró
       *[no] vendió
    }
} { $units } { $coin } por { $total }.
event-sent = { $you ->
    [yes] Enviaste
   *[no] { $who } envió
} { $units } { $coin } a { $to }.
event-coins = { $you ->
    [yes] { $gained ->
        [yes] Recibiste
       *[no] Entregaste
    }
   *[no] { $who } { $gained ->
        [yes] recibió
       *[no] entregó
    }
} { $units } { $coin }.
event-phone = { $you ->
    [yes] ¡Te robaron el teléfono!
   *[no] ¡A { $who } le robaron el teléfono!
} { $emptied ->
    [yes] Las monedas volaron con él.
   *[no] El ladrón no sacó ni una moneda.
}
event-opened = { $tournament }: inscripción abierta, por { $fee }.
event-entered = { $you ->
    [yes] Te inscribiste
   *[no] { $who } se inscribió
} en { $tournament } por { $fee }.
event-attempt = { $counted ->
    [yes] +{ $points } puntos en { $tournament }.
   *[no] No cuenta en { $tournament }.
}
event-closed = { $tournament }: gana { $winner }, con { $score }.
event-prize = { $you ->
    [yes] Ganaste
   *[no] { $who } ganó
} { $prize } en { $tournament } ({ $place }).
event-day = Empieza el día { $day }.
event-champion = { $who } se lleva el título, con { $worth }.
event-branched = Aquí la partida se bifurca, con suerte nueva.

ordinal = { $rank }º
no-limit = sin límite
limit-stake = Apuesta máxima
limit-daily_loss = Pérdida diaria en peleas
limit-daily_coins = Compra diaria de monedas

quest-upset = vence a un robot con { $target }× tu fuerza
quest-wins = gana { $target } peleas
quest-streak = gana { $target } seguidas
quest-makers = vence a { $target } marcas
quest-worn = gana con estado { $target } o menos
quest-attempts = haz { $target } intentos de torneo
reward-credit = bono { $credit }
reward-tickets = { $tickets ->
    [one] 1 vale
   *[other] { $tickets } vales
}

## Titulares. Una moneda sin los suyos usa los cuatro primeros.

shock-up = Un pez gordo está comprando
shock-down = Un pez gordo está vendiendo
story-up = La prensa se deshace en elogios
story-down = Corren rumores feos en la prensa
shock-SNT-up = Un fondo de pensiones se lanza de cabeza
shock-SNT-down = Despierta la cartera de un fundador
story-SNT-up = La alcaldía cobrará impuestos en Santocoin
story-SNT-down = La bolsa más antigua congela los fondos
shock-VNW-up = Una estrella de cine publica un cohete
shock-VNW-down = Un influencer cobra y se esfuma
story-VNW-up = Un taquillazo paga a su elenco en Vinewood
story-VNW-down = Detienen a la cara famosa de Vinewood
shock-BAY-up = Todos corren a refugiarse
shock-BAY-down = El club náutico reclama sus préstamos
story-BAY-up = Los parquímetros ya aceptan Bayview
story-BAY-down = Hallan un agujero en las cuentas de Bayview
shock-DST-up = Llega una caravana del desierto
shock-DST-down = Una tormenta de arena entierra las minas
story-DST-up = Dan con un filón en las afueras
story-DST-down = El auge del desierto era un espejismo
shock-VLT-up = Parpadean las luces del barrio alto
shock-VLT-down = Noche templada, y energía de sobra
story-VLT-up = Apagón en el centro
story-VLT-down = Una presa nueva inunda la red de vatios
shock-OMN-up = Los cuervos se posan en la bolsa
shock-OMN-down = Un gato negro cruza el libro de órdenes
story-OMN-up = Una voz en la radio susurra «compra»
story-OMN-down = Desaparece el único minero de Omen

## Los nombres de las reglas de serie

named-league = Liga
named-teams = Equipos
named-cup = Copa
named-sprint = Sprint
named-showcase = Gala
named-gauntlet = Odisea
named-sparks = Chispas
named-cogs = Tuercas
named-heavy-servos = Servos pesados
named-scrap-plating = Coraza de chatarra
named-overclock = Turbo
named-hydraulic-arms = Brazos hidráulicos
named-reflex-chip = Chip de reflejos
named-pocket-reactor = Minirreactor
named-black-box = Caja negra
named-ghost-coil = Bobina bruja
named-third-eye = Tercer ojo
