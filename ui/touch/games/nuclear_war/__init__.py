"""The screens of La guerre nucléaire."""
