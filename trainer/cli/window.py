"""The commands that open the window. Qt is loaded only once one of them runs."""

import re
from argparse import Namespace
from collections.abc import Callable, Sequence

from msgspec import structs

from trainer.app.recovery import cause_of, log_error
from trainer.cli.display import FAILED, complain, has_no_console, load_qt
from trainer.core.errors import InputError, quoted
from trainer.core.words import nearest
from trainer.drills.drill import Drill
from trainer.games.catalogue import GAMES, SUBJECTS
from trainer.house.game import Subject, drills_by_id
from trainer.house.house import House, under_rules
from trainer.house.round_file import RoundFile, load_round
from trainer.house.rules_file import load_house
from trainer.records.folder import Folder, usual_folder

_ALREADY_OPEN = "Dealer Trainer is already open on these records"
_SIZES = (range(910, 7681), range(450, 4321))


def folder_of(given: Namespace) -> Folder:
    return Folder(given.data_dir or usual_folder(), drills_by_id(SUBJECTS))


def _drill(name: str) -> Drill:
    drills = drills_by_id(SUBJECTS)
    if drill := drills.get(name.strip().lower()):
        return drill
    near = nearest(name.lower(), drills)
    advice = f"did you mean {near}?" if near else "`dealer-trainer drills` lists them"
    raise InputError(f"there is no drill {quoted(name)}: {advice}")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×*]\s*([0-9]{1,5})\s*", text)
    if not found or int(found[1]) not in _SIZES[0] or int(found[2]) not in _SIZES[1]:
        least, most = (f"{_SIZES[0][end]}x{_SIZES[1][end]}" for end in (0, -1))
        raise InputError(f"{quoted(text)} is not a window size: give one from {least} to {most}")
    return int(found[1]), int(found[2])


def _house(given: Namespace) -> House | None:
    if not given.rules:
        return None

    return load_house(given.rules, GAMES)


def _round_reader(given: Namespace, house: House | None) -> "Callable[[House], RoundFile]":
    """Makes what reads the round under the window's rules. A bad file is refused before it opens."""

    if given.drill is not None:
        raise InputError("give --drill or --round, not both")
    # The stored rules are not known yet, so the fullest shoe is allowed for.
    widest = {game.id: structs.replace(game.rules, decks=game.most_decks) for game in GAMES}
    load_round(given.round, GAMES, house.rules if house else widest)
    return lambda in_force: load_round(given.round, GAMES, in_force.rules)


def open_window(given: Namespace) -> int:
    drill = None if given.drill is None else _drill(given.drill)
    house = _house(given)
    read_round = _round_reader(given, house) if given.round else None
    folder = folder_of(given)
    load_qt(on_screen=True)
    from trainer.ui.one_window import AlreadyOpen, NoAnswer

    try:
        from trainer.ui import start

        return start.run(SUBJECTS, drill, given.seed, folder, house, read_round)
    except AlreadyOpen:
        if drill or house or read_round:
            raise InputError(f"{_ALREADY_OPEN}: close it first") from None
        print(f"{_ALREADY_OPEN}.")
        return 0
    except NoAnswer:
        return _fail_to_start(
            f"{_ALREADY_OPEN}, and that window does not answer. Wait for it or end it, and then start again"
        )
    except Exception as error:
        # Bad input in a flag was typed in a terminal, and is answered there.
        if isinstance(error, InputError) and read_round:
            raise
        log_error(folder, error)
        cause = " ".join(str(cause_of(error)).split())[:200]
        return _fail_to_start(
            f"the start failed ({type(error).__name__}: {cause}). The details are in {folder.log}"
        )


def _fail_to_start(cause: str) -> int:
    """Says why in a box too, since someone who double-clicked has no terminal to read."""
    from trainer.ui.failure import show_failure

    complain(cause)
    if not has_no_console():
        show_failure(cause)
    return FAILED


def _subjects(given: Namespace) -> Sequence[Subject]:
    return under_rules(house.rules, SUBJECTS) if (house := _house(given)) else SUBJECTS


def screenshot(given: Namespace) -> int:
    drill = None if given.screen.lower() == "home" else _drill(given.screen)
    size = _size(given.size)
    subjects = _subjects(given)
    if given.output.suffix.lower() != ".png":
        raise InputError(f"{quoted(given.output.name)} must end in .png")
    load_qt(on_screen=False)
    from trainer.ui.scripted.window import screenshot as save

    save(subjects, drill, given.seed or 0, size, given.output)
    return 0


def self_test(given: Namespace) -> int:
    subjects = _subjects(given)
    load_qt(on_screen=False)
    from trainer.ui.scripted.self_test import self_test as checks

    results = []
    for name, passed in checks(subjects, given.seed or 0):
        print(f"{'ok    ' if passed else 'FAILED'}  {name}", flush=True)
        results.append(passed)
    print(f"Self-test: {sum(results)} of {len(results)} checks passed")
    return 0 if all(results) else 1
