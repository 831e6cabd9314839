"""What Table Companion knows: rules, records and saved games, free of any interface."""
