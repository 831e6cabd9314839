"""The screens of the free table."""
