"""The glyphs of Material Design Icons that Traqué uses."""

HAND = "\U000f0e47"
HOSTAGE = "\U000f0004"
KEY = "\U000f030b"
PISTOL = "\U000f0703"
RULING = "\U000f05d1"
USED_HOSTAGE = "\U000f0013"
