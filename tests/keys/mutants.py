"""Small faults to plant in a source file, and an import hook that plants one in memory."""

import ast
import sys
from importlib.machinery import SourceFileLoader
from typing import NamedTuple

_OPERATORS = {
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Lt: [ast.LtE, ast.GtE],
    ast.LtE: [ast.Lt, ast.Gt],
    ast.Gt: [ast.GtE, ast.LtE],
    ast.GtE: [ast.Gt, ast.Lt],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
}
_PAIRS = [("min", "max"), ("any", "all"), ("YES", "NO"), ("WIN", "LOSE"), ("TAKE", "PUSH")]
_PAIRS += [("ANTE", "RAISE"), ("PLAYER", "DEALER")]
_NAMES = dict(_PAIRS) | {second: first for first, second in _PAIRS}
_NAMES |= {"TIE": "WIN", "NO_QUALIFY": "LOSE", "FOLD": "LOSE", "PAY": "PUSH"}


class Mutant(NamedTuple):
    """One expression of a file, and what is to stand in its place."""

    file: str
    line: int
    node: int
    """Its place in a walk of the file's tree."""
    old: str
    new: str

    def __str__(self):
        return f"{self.file}:{self.line}: {self.old[:70]}  ->  {self.new[:70]}"


def _changes(node):
    """The expressions that could stand in a node's place."""
    match node:
        case ast.Compare(left, ops, rest):
            for at, op in enumerate(ops):
                for other in _OPERATORS[type(op)]:
                    yield ast.Compare(left, [*ops[:at], other(), *ops[at + 1 :]], rest)
        case ast.BoolOp(op, values):
            yield ast.BoolOp(_OPERATORS[type(op)][0](), values)
        case ast.BinOp(left, ast.Add() | ast.Sub() as op, right):
            yield ast.BinOp(left, _OPERATORS[type(op)][0](), right)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Name(id, ast.Load()) if id in _NAMES:
            yield ast.Name(_NAMES[id])
        case ast.Attribute(value, attr, ast.Load()) if attr in _NAMES:
            yield ast.Attribute(value, _NAMES[attr])


def _other_options(tree):
    """Pairs each option id that a function names outside its dict of options with the others."""
    for function in (each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef)):
        for options in (each for each in ast.walk(function) if isinstance(each, ast.Dict)):
            ids = [key.value for key in options.keys if isinstance(key, ast.Constant)]
            for node in ast.walk(function):
                if (
                    isinstance(node, ast.Constant)
                    and node.value in ids
                    and node not in options.keys
                ):
                    yield from ((node, ast.Constant(id)) for id in ids if id != node.value)


def mutants_of(root, file):
    """Lists every small fault that can be planted in a file."""
    tree = ast.parse((root / file).read_text("utf-8"))
    places = {node: at for at, node in enumerate(ast.walk(tree))}
    changes = [(node, new) for node in places for new in _changes(node)] + [*_other_options(tree)]
    for node in places:
        tests = [node.test] if isinstance(node, ast.If | ast.IfExp) else getattr(node, "ifs", [])
        plain = (each for each in tests if not isinstance(each, ast.Compare | ast.UnaryOp))
        changes += [(test, ast.UnaryOp(ast.Not(), test)) for test in plain]
    return [
        Mutant(file, n.lineno, places[n], ast.unparse(n), ast.unparse(new)) for n, new in changes
    ]


def plant(root, mutant):
    """From now on, importing the mutant's file gives the changed code. Nothing is written."""
    path = str(root / mutant.file)
    tree = ast.parse((root / mutant.file).read_text("utf-8"))
    target = list(ast.walk(tree))[mutant.node]

    class Swap(ast.NodeTransformer):
        def visit(self, node):
            if node is target:
                return ast.parse(mutant.new, mode="eval").body
            return self.generic_visit(node)

    code = compile(ast.unparse(Swap().visit(tree)), path, "exec")
    usual = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda self, name: code if self.path == path else usual(self, name)
    # A module that is loaded already would keep its sound code.
    stale = ("trainer.games",)
    if not mutant.file.startswith("trainer/games/"):
        stale += ("trainer.drills.question", "trainer.drills.drill")
        stale += ("trainer.practice", "trainer.house")
    for name in [name for name in sys.modules if name.startswith(stale)]:
        del sys.modules[name]
