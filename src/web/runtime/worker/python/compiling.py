"""Compiles each source file once. Memory is restored before every run, so the host keeps the compiled code."""
import marshal
import warnings
import zipimport
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from importlib.util import source_hash

from pyodide.ffi import to_js


# By source and path. Steps are counted in these very objects, so each file is compiled only once in a run.
in_this_run = {}


def compiled(host, source, path):
    """The code, and what the compiler warns of."""
    if (source, path) not in in_this_run:
        in_this_run[source, path] = fetch(host, source, path)
    return in_this_run[source, path]


def fetch(host, source, path):
    stamp = source_hash(source).hex()
    kept = host.compiledCode(path, stamp)
    if kept is not None:
        return marshal.loads(kept.to_bytes()), []
    with warnings.catch_warnings(record=True) as remarks:
        code = compile(source, path, "exec", dont_inherit=True)
    if not remarks:
        host.keepCode(path, stamp, to_js(marshal.dumps(code)))
    return code, remarks


def load(host, source, path):
    code, remarks = compiled(host, source, path)
    for remark in remarks:
        warnings.showwarning(remark.message, remark.category, remark.filename, remark.lineno)
    return code


def all_readable(host, paths):
    """The source and the code of those Python files that have no syntax error."""
    for path in paths:
        if path.endswith(".py"):
            with suppress(SyntaxError, ValueError), open(path, "rb") as file:
                source = file.read()
                yield source, compiled(host, source, path)[0]


def install(host):
    SourceFileLoader.source_to_code = lambda _, source, path, *__, **___: load(host, source, path)
    zipimport._compile_source = lambda path, source, *_: load(host, source, path)
