"""Runs before the program. It fixes the random numbers, and holds back what is printed before a test begins."""


def fix_random(shares):
    import itertools
    import random

    draws = itertools.cycle(shares)

    class Fixed(random.Random):
        def random(self):
            return next(draws)

        # randint, randrange, choice, shuffle and sample all come here.
        def _randbelow(self, count):
            return int(next(draws) * count)

        def getrandbits(self, bits):
            return self._randbelow(1 << bits)

    fixed = Fixed()
    for name, value in list(vars(random).items()):
        if isinstance(getattr(value, "__self__", None), random.Random) and hasattr(fixed, name):
            setattr(random, name, getattr(fixed, name))
    random.Random = random.SystemRandom = Fixed


def hold_output():
    import builtins

    real_print, has_begun = builtins.print, []

    def held_print(*values, **options):
        if has_begun or options.get("file"):
            real_print(*values, **options)

    def begin():
        has_begun.append(True)
        builtins.print = real_print
        del builtins.trove_begin

    builtins.print, builtins.trove_begin = held_print, begin


def start(settings):
    if settings["shares"]:
        fix_random(settings["shares"])
    if settings["hasTest"]:
        hold_output()
