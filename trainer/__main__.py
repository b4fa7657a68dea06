"""Where `dealer-trainer`, `python -m trainer` and the bundle all start."""

import gc


def main() -> int:
    # Loading makes many objects and no garbage. The window turns the collector back on.
    gc.disable()
    from trainer.cli import main as command_line

    return command_line.main()


if __name__ == "__main__":
    raise SystemExit(main())
