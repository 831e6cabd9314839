"""Files to and from a phone, so that an owner never needs a terminal."""
