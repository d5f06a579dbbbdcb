"""A quick way to a far step. Listening to a line costs far more than running it, so a counter is put into the code.

A landmark is a line that takes exactly one step each time that its statement runs.
"""
import ast
import builtins
import collections
import itertools

NAME = "__trove_landmark__"
PLAIN = (ast.Assign, ast.AugAssign, ast.Expr, ast.If)
# These may come back to their line.
TURNING = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Yield, ast.YieldFrom, ast.Await)


def landmarks_in(tree, source):
    """By line: the block that holds the statement, and the statement."""
    lines, found, starts = source.splitlines(), {}, collections.Counter()
    for node in ast.walk(tree):
        for block in (getattr(node, name, None) for name in ("body", "orelse", "finalbody")):
            for statement in block if isinstance(block, list) else ():
                starts[statement.lineno] += 1
                if is_plain(statement) and not lines[statement.lineno - 1][: statement.col_offset].strip():
                    found[statement.lineno] = block, statement
    return {line: place for line, place in found.items() if starts[line] == 1}


def is_plain(statement):
    if not isinstance(statement, PLAIN) or isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Call):
        return False
    head = statement.test if isinstance(statement, ast.If) else statement
    return head.end_lineno == statement.lineno and not any(isinstance(part, TURNING) for part in ast.walk(head))


def with_counter(source, line, passes, arrive):
    """The program's tree, in which this landmark calls `arrive` once it has been passed so many times."""
    tree = ast.parse(source)
    block, statement = landmarks_in(tree, source)[line]
    # `None in turns` takes one item, and is cheaper than any call.
    test = ast.Compare(ast.Constant(None), [ast.In()], [ast.Name(NAME, ast.Load())])
    counter = ast.Expr(test, lineno=line, col_offset=0, end_lineno=line, end_col_offset=0)
    block.insert(block.index(statement), ast.fix_missing_locations(counter))
    turns = itertools.chain(itertools.repeat(None, passes), itertools.starmap(arrive, [()]), itertools.repeat(None))
    setattr(builtins, NAME, turns)
    return tree
