// What beginners use from the standard library. Each program is given the lines "Ada" and "3", and ends with "done".
const py = (source, others = {}) => ({ "main.py": `${source}\nprint("done")\n`, ...others });
const js = (source, others = {}) => ({ "main.cjs": `${source}\nconsole.log("done")\n`, ...others });

/** Several of these change the library, and would print something else in a second run that was not clean. */
export const WORKING = {
  "decimal settings": py(`from decimal import Decimal, getcontext
print(Decimal("120.45") + 1)
getcontext().prec = 3
print(Decimal("120.45") / 3)`),
  logging: py(`import logging, sys, warnings
logging.basicConfig(level=logging.INFO, format="%(message)s", stream=sys.stdout)
logging.info("got " + input("Name? "))
with warnings.catch_warnings(record=True) as seen: warnings.warn("careful")
print(len(seen))`),
  "a changed Python library": py(`import builtins, calendar, csv, json, os, string, sys
print(string.digits, hasattr(builtins, "mine"), calendar.firstweekday(), os.environ.get("MINE"), sys.getrecursionlimit(), json.dumps(1), "mine" in csv.list_dialects())
string.digits = json.dumps = builtins.mine = None
calendar.setfirstweekday(6); os.environ["MINE"] = "1"; sys.setrecursionlimit(99); csv.register_dialect("mine")
os.mkdir("made"); os.chdir("made")`),
  asyncio: py(`import asyncio
async def after(seconds, queue):
    await asyncio.sleep(seconds)
    await queue.put(seconds)
async def main():
    queue = asyncio.Queue()
    await asyncio.gather(after(0.02, queue), after(0, queue))
    print(await queue.get(), await queue.get())
    try: await asyncio.wait_for(queue.get(), 0.01)
    except asyncio.TimeoutError: print("late")
asyncio.run(main())`),
  "numbers and text":
    py(`import fractions, statistics, textwrap, pprint, re, heapq, bisect, hashlib, base64, unicodedata, random
print(fractions.Fraction(1, 3), statistics.mean([1, 2]), textwrap.fill("a b c", 3), re.findall(r"\\d", "a1"))
pprint.pprint({"b": 1, "a": 2}); print(hashlib.sha256(b"a").hexdigest(), unicodedata.name("é"))
random.seed(5); print(random.random(), random.randint(1, 6))`),
  dates: py(`import datetime, time
before = time.time(); time.sleep(0.01)
print(datetime.date.today().year, datetime.datetime.now().year, time.strftime("%Y"), time.time() > before)
print(datetime.datetime.strptime("3 May 2020", "%d %B %Y") + datetime.timedelta(30))`),
  files: py(`import csv, glob, os, pathlib, pickle, shutil, sqlite3, tempfile
with open("a.csv", "a", newline="") as file: csv.writer(file).writerow([input(), "a,b"])
shutil.copy("a.csv", "b.csv"); print(list(csv.reader(open("b.csv"))), sorted(glob.glob("*.csv")))
pathlib.Path("p").write_bytes(pickle.dumps([1])); print(pickle.load(open("p", "rb")))
with tempfile.TemporaryDirectory() as folder: print(os.listdir(folder))
base = sqlite3.connect("a.db"); base.execute("create table t (n)"); print(base.execute("select count(*) from t").fetchall())`),
  "tests and arguments": py(`"""
>>> 1 + 1
2
"""
import argparse, doctest, fileinput, sys, unittest
class Sums(unittest.TestCase):
    def test_sum(self): self.assertEqual(1 + 1, 2)
print(unittest.main(exit=False).result.wasSuccessful(), doctest.testmod().attempted, argparse.ArgumentParser().parse_args())
print(next(fileinput.input()), sys.stdout.isatty())`),
  "the end of a Python program": {
    "main.py": `import atexit
class Last:
    def __del__(self): print("done")
last = Last()
atexit.register(print, "bye")`,
  },
  "several Python files": py(
    "import queue\nfrom shapes.square import area\nprint(queue.MINE, area(3), open('data.json').read())",
    {
      "queue.py": "MINE = 1",
      "shapes/__init__.py": "",
      "shapes/square.py": "def area(side): return side * side",
      "data.json": "[1]",
    },
  ),
  "a changed JavaScript library":
    js(`console.log([].last, Math.PI, typeof mine, JSON.stringify(1), "a".shout, Buffer.mine)
Array.prototype.last = String.prototype.shout = Buffer.mine = 1; JSON.stringify = () => "changed"; mine = 1`),
  "JavaScript's dates and cursor": js(`const readline = require("readline")
console.log(new Date().getFullYear(), process.stdout.isTTY, process.hrtime().length); console.clear()
readline.cursorTo(process.stdout, 2); readline.moveCursor(process.stdout, -1, 2); readline.clearLine(process.stdout, 0); console.log()`),
  "several JavaScript files": {
    "main.mjs": `import { count, add } from "./lib/count.mjs"\nexport const step = 2\nadd(); console.log(count, "done")`,
    "lib/count.mjs": `import { step } from "../main.mjs"\nexport let count = 0\nexport function add() { count += step }`,
  },
};

export const FAILING = {
  "a crash in another Python file": py("import other", { "other.py": "print(1)\n1 / 0" }),
  "a Python syntax error": py("if 1"),
  "too much input in Python": py("input(); input(); input()"),
  "an early exit in Python": py("print(1); exit(2)"),
  "a crash in another JavaScript file": js('require("./other.cjs")', { "other.cjs": "null.x" }),
  "an early exit in JavaScript": js("console.log(1); process.exit(2)"),
};
