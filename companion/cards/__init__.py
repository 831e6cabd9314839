"""The players' own cards: learning them from pictures, keeping them, and reading them again."""
