"""The screens of Le Traqueur."""
