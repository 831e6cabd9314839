"""La guerre nucléaire: two to six powers, propaganda, warheads and a fallout spinner."""
