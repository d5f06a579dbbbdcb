"""Names the first thing that would stop a program from starting, and runs none of it.

Takes the folder that imports start from, then the files. Prints: kind, file, line, message.
"""
import ast
import importlib.util
import os
import re
import sys

# An older Python takes these for plain mistakes. Each is looked for on the line of the error.
SYNTAX_SINCE = [
    ((3, 8), r":="),
    ((3, 10), r"^\s*match .*:|^\s*with \("),
    ((3, 11), r"^\s*except\s*\*"),
    ((3, 12), r"^\s*type \w+ *[=\[]|^\s*(async +)?(def|class) +\w+\["),
    ((3, 14), r"""(?<![\w"'\\%])t["']|^\s*except +[\w.]+, *[A-Z]"""),
]


def may_be_newer(error):
    # Python 3.12 let an f-string hold its own kind of quotes, a backslash and a line end.
    if sys.version_info < (3, 12) and "f-string" in error.msg:
        return True
    return any(sys.version_info < since and re.search(syntax, error.text or "") for since, syntax in SYNTAX_SINCE)


def gives_up(handler):
    return any(
        isinstance(node, ast.Raise) or getattr(node, "id", getattr(node, "attr", "")) in ("exit", "quit")
        for node in ast.walk(handler)
    )


def required(statements):
    """Also those in a `try` that ends the program if they fail."""
    for node in statements:
        if isinstance(node, ast.Try) and all(gives_up(handler) for handler in node.handlers):
            yield from node.body
        yield node


def stop(*fields):
    print(*fields, sep="\t")
    sys.exit(1)


root, *files = sys.argv[1:]
own = {part for file in files for part in os.path.splitext(file)[0].split("/")}
own.update(os.path.splitext(name)[0] for name in os.listdir(root))

for file in files:
    with open(file, encoding="utf-8") as source:
        text = source.read()
    try:
        compile(text, file, "exec")
    except SyntaxError as error:
        stop("newer" if may_be_newer(error) else "syntax", file, error.lineno or 1, type(error).__name__ + ": " + error.msg)
    for node in required(ast.parse(text).body):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.level == 0:
            names = [node.module]
        for name in (name.split(".")[0] for name in names):
            if name not in own and name not in sys.modules and not importlib.util.find_spec(name):
                stop("import", file, node.lineno, name)
