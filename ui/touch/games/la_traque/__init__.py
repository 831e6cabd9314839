"""The screens of La Traque."""
