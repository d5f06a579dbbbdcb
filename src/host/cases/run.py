def run():
    """Follows start.py. Starts the program as Python itself would, and keeps this file out of its errors."""
    import json
    import os
    import runpy
    import sys
    import traceback

    def is_own(frame):
        return frame.filename != own_file and "runpy" not in frame.filename

    def report(kind, error, trace):
        found = traceback.TracebackException(kind, error, trace)
        link = found
        while link:
            link.stack[:] = filter(is_own, link.stack)
            link = link.__cause__ or link.__context__
        sys.stderr.write("".join(found.format()))

    own_file, sys.excepthook = __file__, report
    start(json.loads(os.environ.pop("TROVE_START")))
    if sys.argv[1] == "-m":
        sys.argv, sys.path[0] = sys.argv[2:], os.getcwd()
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
    else:
        sys.argv, sys.path[0] = sys.argv[1:], os.path.dirname(os.path.abspath(sys.argv[1]))
        runpy.run_path(sys.argv[0], run_name="__main__")


run()
