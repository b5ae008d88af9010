## A server's lobby.
