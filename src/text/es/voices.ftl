## Lo que dicen los rivales de una Carrera. En un recuerdo, `$won` y `$lost` son los combates de quien habla.

rival-says = { $who }: «{ $words }»

memory-all-rounder = { $standing ->
    [ahead] { $won } a { $lost }, si no me equivoco. Tomo notas.
    [behind] Vas ganando { $lost } a { $won }. Hice cambios.
   *[level] Vamos { $won } iguales. ¿Lo resolvemos?
}
memory-dealer = { $standing ->
    [ahead] ¡Mi mejor cliente! { $won } a { $lost }, ¿no?
    [behind] { $lost } a { $won }. Me debes una.
   *[level] Vamos { $won } iguales. Hazme una oferta.
}
memory-trader = { $standing ->
    [ahead] { $won } a { $lost }. Das un buen dividendo.
    [behind] Pierdo { $won } a { $lost }, así que toca rebote.
   *[level] Vamos { $won } iguales. Odio un mercado plano.
}
memory-grinder = { $standing ->
    [ahead] { $won } a { $lost }. Pues otra vez lo mismo.
    [behind] { $lost } a { $won }. No duermo desde entonces.
   *[level] Vamos { $won } iguales. Puedo seguir todo el año.
}
memory-gambler = { $standing ->
    [ahead] ¡{ $won } a { $lost }! Eres mi amuleto.
    [behind] ¿{ $lost } a { $won }? Doble o nada.
   *[level] Vamos { $won } iguales. Cara, gano yo.
}

voice-marla = { $cue ->
   *[greeting] Tengo un plan para cada uno de tus tres.
    [gloat] Página cuatro del plan. Qué puntualidad.
    [sulk] Eso no estaba en el plan. Lo estará.
}
voice-gus = { $cue ->
   *[greeting] Lindos robots. ¿Cuánto pides por los pedazos?
    [gloat] Sin rencores. ¿Te hace falta un brazo?
    [sulk] Ya venían así cuando los compré.
}
voice-priya = { $cue ->
   *[greeting] Según mis números, vales menos de lo que crees.
    [gloat] El mercado ya habló.
    [sulk] Una corrección. Nada estructural.
}
voice-bruno = { $cue ->
   *[greeting] Estas abolladuras tienen más años que tú.
    [gloat] Ya no los hacen como antes.
    [sulk] Una abolladura más. Se quita con un trapo.
}
voice-dot = { $cue ->
   *[greeting] Hoy encontré un trébol. No tienes salvación.
    [gloat] Te lo dije. El trébol.
    [sulk] Sería el trébol de otra persona.
}
voice-kenji = { $cue ->
   *[greeting] Ya estudié a tus robots. Dos veces.
    [gloat] Cargas a la izquierda. Ya lo sabe todo el mundo.
    [sulk] Tendré que estudiarlos una tercera vez.
}
voice-amp = { $cue ->
   *[greeting] Que tus fusibles sean perdonados.
    [gloat] Ve en paz. O en partes.
    [sulk] Los caminos de la corriente son misteriosos.
}
voice-timmy = { $cue ->
   *[greeting] ¡Mi mamá me deja quedarme a este combate!
    [gloat] ¿Viste eso? ¿VISTE eso?
    [sulk] ¿Jugamos otra? ¿Por favor?
}
voice-nan = { $cue ->
   *[greeting] Toma una galleta, tesoro. Te hará falta.
    [gloat] Ya pasó, ya pasó. Le tejo una rueda nueva.
    [sulk] Y eso que te di una galleta.
}
voice-ledger = { $cue ->
   *[greeting] Ya te anoté en la columna de pérdidas.
    [gloat] Recibirás mi factura.
    [sulk] Esto lo descuento de los impuestos.
}
voice-zola = { $cue ->
   *[greeting] Intenta seguirme el ritmo.
    [gloat] ¿Esa era tu velocidad máxima?
    [sulk] Parpadeé. Eso fue todo.
}
voice-sarge = { $cue ->
   *[greeting] ¿A eso le llamas formación? ¡Firmes!
    [gloat] Rompan filas.
    [sulk] Cincuenta vueltas. Los tres. Ahora.
}
voice-twins = { $cue ->
   *[greeting] Vamos a ganar. (Eso.)
    [gloat] Fue idea mía. (Fue mía.)
    [sulk] Fue idea suya. (Mentira.)
}
voice-doc = { $cue ->
   *[greeting] Esto puede doler un poco.
    [gloat] Dos rodamientos cada ocho horas, y reposo.
    [sulk] Quiero una segunda opinión.
}
voice-magda = { $cue ->
   *[greeting] Uy, cómo brilla eso. ¿Está atornillado?
    [gloat] Esta piecita me la quedo, ¿sí?
    [sulk] Cuenta tus tornillos antes de irte.
}
voice-wrecks = { $cue ->
   *[greeting] Es normal que eche fuego.
    [gloat] ¡Ja! ¡Y solo perdí una ceja!
    [sulk] Valió la pena. ¡Qué estruendo!
}
voice-inez = { $cue ->
   *[greeting] Voy en alza. Cuidado con la cabeza.
    [gloat] Eso se llama tendencia.
    [sulk] Invierte en mí ahora, que estoy en mínimos.
}
voice-coach = { $cue ->
   *[greeting] Vamos asalto a asalto. No hay más secreto.
    [gloat] El mérito es del equipo. Lo dejaron todo.
    [sulk] El lunes volvemos a entrenar.
}
voice-baron = { $cue ->
   *[greeting] Que se limpien las ruedas antes de entrar.
    [gloat] Que alguien los acompañe a la chatarra.
    [sulk] Pienso despedir al mayordomo.
}
voice-oracle = { $cue ->
   *[greeting] Ya vi cómo termina esto.
    [gloat] Estaba escrito.
    [sulk] Lo vi venir, y vine igual.
}
voice-anvil = { $cue ->
   *[greeting] Yo no me muevo. Las cosas me golpean y se frenan.
    [gloat] Te frenaste.
    [sulk] Vaya. Eso lo sentí.
}
voice-ace = { $cue ->
   *[greeting] Las fotos después, si queda algo de lo tuyo.
    [gloat] ¿A nombre de quién lo firmo?
    [sulk] Sin cámaras. Dije que sin cámaras.
}
voice-nobody = { $cue ->
   *[greeting] No nos conocemos.
    [gloat] Diles que Nadie te ganó.
    [sulk] Yo nunca estuve aquí.
}
voice-mother = { $cue ->
   *[greeting] Al final, todo vuelve a mi horno.
    [gloat] Con los tuyos saldrá una linda olla.
    [sulk] Todavía no, entonces. Dejo el fuego encendido.
}
voice-rex = { $cue ->
   *[greeting] Los frenos solo son peso.
    [gloat] ¡Despegamos!
    [sulk] Eso cuenta como aterrizaje.
}
voice-unit = { $cue ->
   *[greeting] Saludos. Soy un dueño humano normal.
    [gloat] Siento la emoción: orgullo.
    [sulk] Recalculando. Espere, por favor.
}
voice-fixer = { $cue ->
   *[greeting] Lindo equipo. Sería una pena que le pasara algo.
    [gloat] Nada personal. Estaba arreglado.
    [sulk] Alguien no recibió mi sobre.
}
