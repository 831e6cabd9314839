"""Le Gang des Tractions-Avant: four to six gangs race to 20 million, against a sand timer."""

PLAYERS = range(4, 7)
