"""The old names of the free table, until its screens use those of the shelf."""
