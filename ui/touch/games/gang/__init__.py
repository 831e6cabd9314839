"""The screens of Le Gang des Tractions-Avant."""
