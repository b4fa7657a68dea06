"""Lets `python -m trainer` stand in for `dealer-trainer`."""

from trainer.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
