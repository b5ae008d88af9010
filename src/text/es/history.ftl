## La historia de una Carrera, el pasado de sus robots y la colección de artilugios.
