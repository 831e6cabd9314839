"""The screens of Traqué."""
