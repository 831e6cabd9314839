from companion.games.shelf.free_table import FreeState

State = FreeState
