"""Starts from the nearest-first order of the ghosts, and improves it before making a move."""
import time
from itertools import takewhile

from search import boards, cells, closest, paths_from


def nearest_first(start, ghosts, paths):
    order, waiting = [start], list(ghosts)
    while waiting:
        order.append(closest(order[-1], waiting, paths[order[-1]]))
        waiting.remove(order[-1])
    return order


def changes(order):
    """Every order made by reversing one stretch, or by moving it to the end. The start stays first."""
    for i in range(1, len(order)):
        for j in range(i + 1, len(order) + 1):
            before, stretch, after = order[:i], order[i:j], order[j:]
            yield before + stretch[::-1] + after
            yield before + after + stretch


def improve(order, paths):
    def length(order):
        return sum(len(paths[a][b]) for a, b in zip(order, order[1:]))

    # A turn may take five seconds, and a maze full of ghosts has more changes than there is time to try.
    deadline = time.monotonic() + 2
    while True:
        shortest = length(order)
        in_time = takewhile(lambda _: time.monotonic() < deadline, changes(order))
        better = next((changed for changed in in_time if length(changed) < shortest), None)
        if better is None:
            return order
        order = better


for board in boards():
    start, ghosts = cells(board, "@")[0], cells(board, "$")
    paths = {cell: paths_from(board, cell) for cell in [start] + ghosts}
    order = improve(nearest_first(start, ghosts, paths), paths)
    print("".join(paths[a][b] for a, b in zip(order, order[1:])), flush=True)
