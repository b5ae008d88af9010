# Entrar en un servidor, y ser expulsado de él. Lo que se dice antes de entrar se dice en todos los idiomas, en ASCII.

door-full = El servidor está lleno. Inténtalo más tarde.
door-too-many-from-address = Hay demasiadas conexiones desde tu dirección. Cierra una y vuelve a intentarlo.
door-too-often = Tu dirección se conecta demasiado a menudo. Inténtalo dentro de unos segundos.
door-too-many-logins = Hay demasiada gente entrando. Inténtalo dentro de un minuto.
door-login-too-slow = Has tardado demasiado en entrar. Conéctate de nuevo.
door-not-invited = Solo se entra con invitación: pídesela al anfitrión. Si tienes una frase de acceso, escríbela.
door-invitation-expired = Esta invitación ha caducado. Pide otra al anfitrión.
door-invitation-used = Para volver, escribe tu frase de acceso. Si no la tienes, esta invitación ya se ha usado: pide otra al anfitrión.
door-name-taken = Ese nombre ya está en uso. Escribe su frase de acceso, o conéctate con otro nombre antes de la @.
door-wrong-passphrase = Esa frase de acceso no se conoce aquí.
door-passphrase = Frase de acceso
door-banned = El anfitrión ha vetado esta cuenta.
door-removed = El anfitrión ha eliminado esta cuenta.
door-too-many-keys = Esta cuenta ya tiene { $most } claves, que es el límite. Pide al anfitrión que te invite de nuevo.
door-too-many-accounts = Este servidor no admite más cuentas. Pide una invitación al anfitrión.
door-too-many-sign-ups = Se han creado demasiadas cuentas desde tu dirección. Inténtalo dentro de una hora.
door-only-the-game = Este servidor no admite órdenes, scp ni sftp. Conéctate solo con ssh para jugar.
door-idle = Llevabas mucho tiempo sin pulsar una tecla, y se ha cerrado la conexión. Conéctate de nuevo para seguir.
door-too-much-input = Han llegado demasiados datos de golpe, y se ha cerrado la conexión. Conéctate de nuevo para seguir.
door-fault = Algo ha fallado en el servidor. Conéctate de nuevo, y avisa al anfitrión si se repite.
door-welcome =
    Te damos la bienvenida a Robot Arena, { $name }.
    Has venido sin una clave SSH propia, así que esta es tu frase de acceso:

    { $passphrase }

    Apúntala: no se vuelve a mostrar.
    La próxima vez, conéctate con la misma línea y escríbela.
door-press-enter = Pulsa Enter para entrar.
