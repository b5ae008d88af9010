# Jugar con amigos.
item-friends = Amigos
note-friends = combates para dos, y códigos de escudería
pastime-draft = Elegir y combatir
pastime-challenge = Retar a la escudería de un amigo
pastime-invite = Invitar a un amigo a una Carrera
pastime-share = Compartir tu escudería
about-pastime-draft = Dos personas en este teclado eligen artilugios por turnos y luego combaten. Dura unos cinco minutos y no hace falta una Carrera.
about-pastime-challenge = Pega su código y juega un combate contra ella. Elige la máquina, salvo que tu amigo esté aquí.
about-pastime-invite = Su escudería entra como rival en una Carrera nueva, tan fuerte como las demás, y sube contigo de división.
about-pastime-share = Da un código corto con el equipo de una de tus Carreras.
about-the-draft = Los dos empiezan con robots iguales. Cada sobre trae cuatro artilugios: uno toma uno y el otro elige entre los que quedan. En cada sobre cambia quién empieza. Luego pueden mover los artilugios, y empieza el combate.
about-code = Pega el código de tu amigo, o el mensaje entero en el que viene. También vale el nombre de un archivo que lo contenga, o el de una Carrera guardada.
entry-friend = Tu amigo
entry-code = Su código
entry-own-stable = Tu escudería
entry-handicap = Hándicap
handicap = { $some ->
    [yes] igualar el combate
   *[no] ninguno
}
handicap-offer = La escudería de { $name } es la más débil. Con poder { $times }, el combate quedaría igualado.
exhibition-series = Combates: { $name } { $score } { $other }
entry-their-picks = Elige por ella
their-picks = { $here ->
    [yes] tu amigo, aquí
   *[no] la máquina
}
friend-unnamed = Visita
title-career-with = Nueva Carrera, con { $guest }
unranked-guests = con invitados
guest-says = { $cue ->
    [greeting] Tú lo quisiste. Traigo mis propios robots.
    [gloat] Pienso sacar el tema la próxima vez que hablemos.
   *[sulk] Es por la escala. En casa estos robots son invencibles.
}

## Una escudería y su código
stable-of = Escudería de { $owner }, { $division }
stable-borrowed = una prestada
stable-lent = No tienes ninguna Carrera, así que juegas con una escudería prestada.
stable-none = Aún no tienes una Carrera, así que no hay escudería que compartir. Empieza una.
stable-to-copy = Mantén Mayús para seleccionarlo con el ratón. Se imprime otra vez al salir.
stable-written = También está en { $path }.
do-other-career = otra Carrera
code-not-one = Eso no es un código de escudería ni un archivo que lo contenga. Un código empieza por ra1- o ra2-; cópialo desde el principio.
code-no-file = No hay ningún archivo en { $path }. Revisa su nombre o usa el código directamente.
code-not-a-career = Esa partida no es una Carrera, así que no tiene escudería que compartir. Elige una Carrera.
code-newer = Ese código es de una versión más nueva de Robot Arena. Actualiza el juego para usarlo.
code-too-long = Es demasiado largo para buscar en él un código de escudería. Copia solo el código.
code-several = Ahí hay códigos de varias escuderías. Copia solo el que quieras.
code-ambiguous = Ese código no distingue el artilugio { $one } de { $other }, y estas reglas tienen los dos. Pide un código nuevo, creado con esta versión del juego.
code-rest = Ese código está cortado. Escribe el resto, o pulsa Enter si ya lo has pegado.
code-cut = Ese código está cortado. Cópialo otra vez, hasta el último carácter.
code-edited = Ese código cambió desde que se creó. Cópialo otra vez o pide uno nuevo.
code-illegal = Estas reglas no admiten esa escudería: { $cause }. Pide una de una Carrera con las mismas reglas.
illegal-division = no existe la división { $tier }
illegal-team = tiene { $robots ->
    [one] 1 robot
   *[other] { $robots } robots
}, y un equipo tiene de 1 a 3
illegal-power = { $robot } tiene poder { $power }, y su división admite hasta { $cap }
illegal-wear = { $robot } no está en condiciones de pelear
illegal-slots = { $robot } lleva { $gadgets ->
    [one] 1 artilugio
   *[other] { $gadgets } artilugios
} en { $slots ->
    [one] 1 ranura
   *[other] { $slots } ranuras
}
illegal-gadget = { $robot } lleva un artilugio que aquí no existe
illegal-twice = { $robot } lleva dos veces el mismo artilugio

## Una exhibición
exhibition = Exhibición
save-exhibition = { $over ->
    [yes] exhibición, terminada
   *[no] exhibición
}
exhibition-turn = { $decision ->
    [draft] { $name } toma una carta
    [refit] { $name } pone a punto su equipo
   *[match] Elige { $name }
}
exhibition-pack = Sobre { $pack } de { $packs }. { $first ->
    [yes] Toma una; { $next } elige entre las demás.
   *[no] Toma una de las que quedan.
}
exhibition-against = Contra { $name }:
rival-guest = La escudería de un amigo, que viene como invitada.
entry-friend-if-other = Su nombre
event-taken = { $who } se llevó { $name }.
refit-for-exhibition = Contra { $rival }. Los artilugios se pueden mover hasta el combate.
exhibition-coach = Entrenador, a { $name }: «{ $words }»
exhibition-luck = { $name } empezó con { $opening }. Errores: { $name } { $own }, { $other } { $theirs }. Suerte: { $name } ganó { $won ->
    [one] 1 asalto
   *[other] { $won } asaltos
} y lo esperable era { $expected }.
do-rematch = revancha
plain-rematch = Revancha
plain-both-teams = Los dos equipos
refused-exhibition_only = Eso es de la elección de una exhibición. En la Carrera, elige un artilugio y móntalo en la puesta a punto.
refused-not_in_an_exhibition = En una exhibición no hay dinero ni días. Elige cartas, mueve artilugios o saca un robot.
