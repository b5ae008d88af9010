# Weapons and gadgets.
weapon-spinner = sierra
weapon-flipper = pala
weapon-wedge = cuña
source-form = forma
source-fatigue = cansancio
source-boost = turbo

# A line is made of these phrases, in lower case. It must fit a card, so each is as short as it can be.
clause-and = { $one } y { $other }
clause-but = { $gains }, pero { $drawbacks }
clause-always = { $size } siempre
clause-itself = { $size } para sí
clause-per = { $step } por { $counter }, hasta { $most }
clause-steps = { $first }, { $second } etc.
given-to-next = su relevo entra con { $size }
given-to-mates = mientras espera, da a los suyos { $size }
given-to-victor = quien lo vence sigue con { $size }
given-to-opponent = su oponente pelea con { $size }
set-for-robots = Cada robot: { $does }
house-for-robots = Todo robot: { $does }
house-for-sides = Cada equipo: { $does }
gadget-tuned = { $name } plus
spoken-bonus = { $loss ->
    [yes] menos
   *[no] más
} { $size }

effect-ignore-wear = compensa su deterioro, hasta { $size }
effect-outclass = su arma nunca pierde, y vence a una igual
effect-jam = anula el primer artilugio de pelea del oponente
effect-copy = copia el artilugio de la ranura anterior
effect-copy-of = hace lo mismo que { $name }
effect-amplify = { $beside ->
    [yes] los bonus vecinos
   *[no] los bonus de sus artilugios
} cuentan { $size } veces
effect-wake = { $beside ->
    [yes] los bonus inactivos de las ranuras vecinas
   *[no] los bonus inactivos de sus artilugios
} rinden al { $size }
effect-echo = repite al { $size } su menor bonus de artilugio
effect-extra-boosts = { $size ->
    [one] un turbo más
   *[other] { $size } turbos más
} (tope: { $most })
effect-fewer-boosts = { $size ->
    [one] un turbo
   *[other] { $size } turbos
} menos
effect-their-boosts = el otro equipo tiene { $size ->
    [one] un turbo
   *[other] { $size } turbos
} { $fewer ->
    [yes] menos
   *[no] más
}
effect-recharge = gana un turbo tras cada asalto suyo, hasta { $most }
effect-bounty = paga { $size } por asalto que gana
effect-cash-in = paga { $size } por turbo sobrante
effect-train = gana { $size } de poder para siempre por asalto ganado
effect-mend = { $loss ->
    [yes] quita
   *[no] repara
} { $size } de estado a los suyos por combate
effect-slow-book = la banca aprende de él al { $size }
effect-raise-cap = el tope de pago de la banca es { $size } con él
effect-crew = los mecánicos reparan { $size } más al día
effect-soften-wear = sufre el { $size } del deterioro
effect-more-wear = sufre { $size } veces el deterioro
effect-blind-book = la banca nunca aprende de él
effect-no-wear = no sufre deterioro

silence-largest = { $foe ->
    [yes] anula el mayor bonus del oponente
   *[no] pierde su mayor bonus
}
silence-multipliers = { $foe ->
    [yes] anula los multiplicadores del oponente, salvo arma y turbo
   *[no] pierde sus multiplicadores, salvo arma y turbo
}
silence-lent = { $foe ->
    [yes] su oponente no recibe ayuda de los suyos
   *[no] no recibe ayuda de los suyos
}
silence-sets = { $foe ->
    [yes] los conjuntos del oponente no dan poder
   *[no] sus conjuntos no dan poder
}
silence-rare = { $foe ->
    [yes] los raros y las leyendas del oponente no dan poder
   *[no] sus artilugios raros y leyendas no dan poder
}
silence-tuning = { $foe ->
    [yes] los artilugios del oponente cuentan sin afinar
   *[no] sus artilugios cuentan sin afinar
}
silence-weapon = { $foe ->
    [yes] anula el multiplicador del arma oponente
   *[no] pierde el multiplicador de su arma
}
silence-boost = { $foe ->
    [yes] anula el turbo del oponente
   *[no] el turbo no le sirve
}

when-worn = con estado inferior al { $at }
when-fresh = con estado del { $at } o más
when-coin-up = con { $coin } más cara de lo normal
when-coin-down = salvo con { $coin } más cara de lo normal
when-underdog = contra más poder efectivo
when-favourite = contra menos poder efectivo
when-opponent-worn = contra un robot con estado inferior al { $at }
when-pairing-won = si su arma vence
when-pairing-lost = si su arma pierde
when-same-weapon = contra la misma arma
when-in-tournament = en un torneo
when-first-round = en el primer asalto
when-entering = al entrar
when-holding = si sigue en el ring
when-last-standing = si es el último en pie
when-ahead = si su equipo va ganando
when-behind = si su equipo va perdiendo
when-decider = si queda un robot por equipo
when-boosted = con turbo
when-unboosted = sin turbo
when-opponent-boosts = si el oponente usa turbo
when-no-boosts = sin turbo, si no quedan

per-wear = cada 10 de deterioro
per-scars = cicatriz suya
per-fame = victoria que la banca conoce
per-season-rounds = asalto que ganó esta temporada
per-empty-slots = ranura suya vacía
per-kin = compañero con su arma
per-family = artilugio de su familia en el equipo
per-named-family = artilugio de { $family } del equipo
per-families = familia de artilugios del equipo
per-tuned = artilugio afinado del equipo
per-wins-today = pelea ganada hoy
per-matches-won = combate ganado
per-matches-lost = combate perdido
per-matches-played = combate jugado
per-gadgets-sold = artilugio vendido esta temporada
per-contracts = contrato cumplido
per-answers = respuesta en escena o espía
per-hands = mecánico extra
per-coins = cada { $lot } en monedas
per-opponent-gadgets = artilugio del oponente
per-rounds-tonight = asalto que ganó hoy
per-opponent-rounds = asalto que ganó su oponente
per-fallen = compañero caído
per-boosts-held = turbo guardado
per-boosts-spent = turbo gastado

family-order = Orden
family-momentum = Impulso
family-scrap = Chatarra
family-counter = Contra
family-boost = Turbo
family-hustle = Picardía
family-upkeep = Cuidado
rarity-common = común
rarity-uncommon = especial
rarity-rare = raro
rarity-legend = leyenda
works-day = de día
works-night = de noche
works-both = día y noche

named-open = Abierto
named-long-shot = Campanada
named-full-card = Cartelera
named-starting-pistol = Pistola de salida
named-last-word = Última palabra
named-relay-baton = Testigo de relevo
named-red-carpet = Alfombra roja
named-comeback-tour = Gira de regreso
named-megaphone = Megáfono
named-black-armband = Brazalete negro
named-snowball = Bola de nieve
named-squatters-rights = De aquí no salgo
named-victory-lap = Vuelta de honor
named-party-pooper = Aguafiestas
named-scrapbook = Álbum de recortes
named-hot-hand = Buena racha
named-sore-loser = Mal perdedor
named-perpetual-motion = Móvil perpetuo
named-death-rattle = Último suspiro
named-loose-wire = Cable pelado
named-banana-skin = Piel de plátano
named-vulture = Buitre
named-battle-scars = Heridas de guerra
named-last-will = Testamento
named-endless-duct-tape = Cinta sin fin
named-rubbing-it-in = Sal en la herida
named-hand-mirror = Espejito mágico
named-magpie = Urraca
named-judo-manual = Manual de yudo
named-bagpipes = Gaita
named-matching-jackets = Trajes a juego
named-swiss-army-arm = Brazo suizo
named-afterburner = Leña al fuego
named-lightning-rod = Pararrayos
named-piggy-bank = Alcancía
named-running-on-fumes = Última gota
named-spare-tank = Tanque extra
named-sugar-rush = Doble de azúcar
named-fuel-lorry = Camión cisterna
named-grudge = Rencor
named-lunch-money = Matón del recreo
named-day-job = Turno de día
named-show-off = Pavo real
named-tip-jar = Bote de propinas
named-poker-face = Cara de póquer
named-inside-man = Topo
named-fake-moustache = Bigote postizo
named-bubble-wrap = Entre algodones
named-mains-lead = Enchufe
named-bad-omen = Mal agüero
named-showroom-wax = Recién encerado
named-first-aid-kit = Botiquín
named-apprentice = Aprendiz
named-cosmic-cling-film = Celofán cósmico
named-guard-of-honour = Pasillo de honor
named-false-start = Salida en falso
named-cliffhanger = Continuará
named-crash-dummy = Carne de cañón
named-club-tie = Corbata del club
named-season-ticket = Abono anual
named-juggernaut = Apisonadora
named-trophy-shelf = Vitrina de copas
named-gym-card = Rata de gimnasio
named-autograph-book = Autógrafos
named-fresh-milk = Leche fresca
named-angle-grinder = Amoladora
named-glass-cannon = Cañón de cristal
named-war-stories = Batallitas
named-rag-and-bone = Ropavejero
named-poltergeist = Alma en pena
named-mouthguard = Protector bucal
named-trump-card = As en la manga
named-hedge-trimmer = Tijeras de podar
named-wet-blanket = Jarro de agua
named-ear-defenders = Oídos sordos
named-small-print = Letra pequeña
named-heckler = Abucheo
named-jump-leads = Pinzas de batería
named-firework = Buscapiés
named-bottle-deposit = Envase retornable
named-diesel-engine = Motor diésel
named-decaf = Descafeinado
named-siphon = Sifón
named-wanted-poster = Se busca
named-gold-plating = Baño de oro
named-sponsor-stickers = Hombre anuncio
named-gossip-column = Prensa rosa
named-loyalty-card = Cliente fiel
named-photocopier = Fotocopiadora
named-skeleton-key = Llave maestra
named-magnifier = Lupa
named-parrot = Loro
named-spirit-level = Nivel de burbuja
named-feng-shui = Feng shui
named-pick-and-mix = Cajón de sastre
named-grand-opening = Gran estreno
named-happy-ending = Final feliz
named-brass-band = Bombo y platillo
named-avalanche = Alud
named-museum = Museo
named-weather-vane = Veleta
named-zombie-mode = Modo zombi
named-haunted-house = Casa embrujada
named-golden-seams = Costuras de oro
named-heads-i-win = Cara, gano yo
named-hall-of-mirrors = Sala de espejos
named-pipe-band = Banda de gaitas
named-rocket-sled = Trineo cohete
named-oil-reserve = Pozo petrolero
named-last-gasp = Canto del cisne
named-protection-racket = Cosa nuestra
named-double-life = Doble vida
named-golden-goose = Huevos de oro
named-hedge-fund = Fondo buitre
named-mint-in-box = Sin estrenar
named-telescope = Telescopio
named-its-alive = ¡Está vivo!
named-vendetta = Ojo por ojo
named-stunt-double = Doble de riesgo
