"""Whose turn or deal it is, and the dice and the spinner that go with a turn."""

from companion.engine.actions import Action, DrawFirst
from companion.engine.cues import Cue
from companion.engine.rules import Report, check_faces, with_item
from companion.engine.spinner import sector_of
from companion.games.shelf.actions import Roll, Spin
from companion.games.shelf.game_file import GameFile
from companion.games.shelf.judging import finished, is_at_its_end
from companion.games.shelf.state import State
from companion.i18n import Message, Refusal, say, say_n


def check_alive(state: State, seat: int) -> None:
    if seat not in state.alive:
        raise Refusal(say("{who} is already out.", who=seat))


def take_turn(game: GameFile, state: State, action: Action, seat: int, report: Report) -> State:
    check_alive(state, seat)
    if isinstance(action, DrawFirst):
        report.tell_first_player(seat)
    else:
        report.tell(whose_turn(game, seat), Cue.TURN)
    opens = isinstance(action, DrawFirst) or not any(state.moves)
    return turned_to(game, state.but(first=seat if opens else state.first), seat)


def whose_turn(game: GameFile, seat: int) -> Message:
    line = say("{who} to play") if game.dealer == "none" else say("{who} deals")
    return line.given(who=seat)


def turned_to(game: GameFile, state: State, seat: int) -> State:
    line = state.open.but(seat=seat, number=state.round)
    if game.kind == "turns" and line.kind == "turn":
        column, turns = state.column_of(seat), (each for each in state.lines if each.kind == "turn")
        line = line.but(number=1 + sum(state.column_of(each.seat) == column for each in turns))
    state = state.but(turn=seat, turns=state.turns + 1, open=line)
    return state.but(roll=None, rolls=0) if game.dice else state


def handed_on(game: GameFile, state: State, seat: int, to: int, report: Report) -> State:
    """This seat's turn is over. If that brings a round in, the end is judged."""
    first = state.first if any(state.moves) else seat
    was, now = ((each - first) % state.players for each in (seat, to))
    is_round_in = not game.is_by_turns or now <= was
    moves = with_item(state.moves, seat, state.moves[seat] + 1)
    state = state.but(first=first, moves=moves, round=state.round + is_round_in)
    if is_round_in and is_at_its_end(game, state):
        return finished(game, state, report)
    report.cues.append(
        Cue.LAST_ROUND if is_round_in and state.round == state.terms.rounds else Cue.TURN
    )
    return turned_to(game, state, to)


def dice_line(roll: Roll) -> Message:
    line = say("{n}d{sides}: {dice}", n=len(roll.dice), sides=roll.sides, dice=roll.dice)
    if len(roll.dice) == 1:
        return line
    return say("{what}, {total} in all", what=line, total=sum(roll.dice))


def roll(game: GameFile, state: State, action: Roll, seat: int, report: Report) -> State:
    check_faces(action.dice, action.sides)
    before = state.roll.dice if game.dice and state.roll else ()
    if dice := game.dice:
        if (len(action.dice), action.sides) != (dice.count, dice.sides):
            raise Refusal(say("This game rolls {n}d{sides}.", n=dice.count, sides=dice.sides))
        if state.rolls >= dice.rolls:
            raise Refusal(say_n("A turn has {n} roll.", "A turn has {n} rolls.", dice.rolls))
    if any(at not in range(len(before)) or before[at] != action.dice[at] for at in action.held):
        raise Refusal(say("A die that is held keeps the face that it had."))
    if len(set(action.held)) == len(action.dice):
        raise Refusal(say("Every die is held: there is none to roll."))
    report.tell(dice_line(action))
    report.reveals = True
    thrown = Roll(action.dice, action.sides, action.held)
    return state.but(roll=thrown, rolls=state.rolls + bool(game.dice))


def spin(game: GameFile, state: State, action: Spin, seat: int, report: Report) -> State:
    if not 0 <= action.roll < state.terms.spinner:
        raise Refusal(say("This table’s spinner has no such roll."))
    sector = game.spinner[sector_of(game.weights, action.roll)]
    report.tell(say("The spinner: {name}", name=sector.label), Cue.SUCCESS)
    report.reveals = True
    return state.but(spin=action.roll)
