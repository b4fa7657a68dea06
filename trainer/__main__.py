"""Where `dealer-trainer`, `python -m trainer` and the bundle all start."""

import gc


def main() -> int:
    """Runs the command line, and gives its exit status."""
    # Loading makes many objects and no garbage. Looking for some would take a sixth of the start.
    gc.disable()
    from trainer.cli import main as command_line

    return command_line.main()


if __name__ == "__main__":
    raise SystemExit(main())
