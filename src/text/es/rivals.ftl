## Los rivales, y los nombres de las reglas incluidas.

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
named-overclock = Overclock
named-hydraulic-arms = Brazos hidráulicos
named-reflex-chip = Chip de reflejos
named-pocket-reactor = Minirreactor
named-black-box = Caja negra
named-ghost-coil = Bobina espectral
named-third-eye = Tercer ojo

style-all-rounder = todoterreno
style-dealer = comerciante
style-trader = bolsista
style-grinder = hormiguita
style-gambler = kamikaze
motto-all-rounder = Hace un poco de todo, y casi todo bien.
motto-dealer = Vive en el bazar: ofrece poco y vende rápido.
motto-trader = Compra monedas baratas y le paga al informante.
motto-grinder = Se inscribe en todo y no deja un intento sin usar.
motto-gambler = Adora lo improbable. Si va detrás, se lo juega todo.

remark-bought = { $who }: «{ $words }»
remark-prize = { $who }: «{ $words }»
remark-upset = { $who } da la sorpresa: «{ $words }»
remark-all-rounder-bought = { $pick ->
    [0] Me viene como anillo al dedo.
   *[1] Lo tenía en la lista.
}
remark-all-rounder-prize = { $pick ->
    [0] Todo según el plan.
   *[1] Es cuestión de prepararse.
}
remark-all-rounder-upset = { $pick ->
    [0] Un riesgo calculado.
   *[1] El torneo lo pedía.
}
remark-dealer-bought = { $pick ->
    [0] Único dueño: yo, diez minutos.
   *[1] Camarón que se duerme...
}
remark-dealer-prize = { $pick ->
    [0] ¿Quién me compra un trofeo?
   *[1] Y el robot está en venta.
}
remark-dealer-upset = { $pick ->
    [0] Acaba de subir de precio.
   *[1] Como nuevo, ¿lo ves?
}
remark-trader-bought = { $pick ->
    [0] Llámalo diversificar.
   *[1] Estaba subvalorado, es obvio.
}
remark-trader-prize = { $pick ->
    [0] Y de aquí, directo al mercado.
   *[1] Qué bien rindió la inscripción.
}
remark-trader-upset = { $pick ->
    [0] Un cisne negro, cariño.
   *[1] El mercado ya lo descontaba.
}
remark-grinder-bought = { $pick ->
    [0] Este se ganará el pan.
   *[1] Le falta aceite. Como a todos.
}
remark-grinder-prize = { $pick ->
    [0] Llegar. Pelear. Repetir.
   *[1] Mañana se madruga igual.
}
remark-grinder-upset = { $pick ->
    [0] Tanto va el cántaro a la fuente...
   *[1] Ajá. Que pase el siguiente.
}
remark-gambler-bought = { $pick ->
    [0] Es que me hizo un guiño.
   *[1] Este tiene cara de suerte.
}
remark-gambler-prize = { $pick ->
    [0] ¡Esta ronda la pago yo!
   *[1] Me lo decía el codo.
}
remark-gambler-upset = { $pick ->
    [0] ¡Ni lo dudé!
   *[1] ¿Y ahora quién se ríe?
}
