"""La guerre nucléaire: two to six powers, propaganda, warheads and a fallout spinner."""

PLAYERS = range(2, 7)
