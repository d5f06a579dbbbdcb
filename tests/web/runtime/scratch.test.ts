import { test } from "vitest";
import { runtime } from "./in-node.ts";
import { python, javascript, printed } from "./programs.ts";
test("x", async () => { let out="";
for (const s of ["import zoneinfo\nprint(1)", "import importlib.resources\nprint(1)","import tzdata","import zoneinfo\nzoneinfo.ZoneInfo('Europe/Paris')",
"help(len)","import unittest.mock as m; print(m.Mock()())","import timeit; print(timeit.timeit('1',number=10))","import shutil,os; print(shutil.get_terminal_size(), os.name)","import locale; print(locale.setlocale(locale.LC_ALL,''))",
"import urllib.request as u; u.urlopen('file:///nothing')","import concurrent.futures as f; print(f.ThreadPoolExecutor().submit(int).result())","import asyncio\nl=asyncio.get_event_loop()","import signal; signal.alarm(1)","import sys; sys.stdout.reconfigure(encoding='utf-8'); print('é', flush=True)","import sys; sys.stdout.close()","import os; os.close(1)","print(2)","import sys,io; sys.stdout=io.TextIOWrapper(sys.stdout.buffer); print(3)","import cProfile; cProfile.run('1')","import tty,termios,sys; termios.tcgetattr(sys.stdin)","import curses","import platform,getpass; print(platform.system(), getpass.getuser())","import pdb; pdb.run('1')","import this"]) {
 const t=performance.now(); const r = await runtime.runConsole(python(s), {endsInput:true}).catch(e=>({pieces:[],error:{message:String(e)}})); out+=JSON.stringify([s.slice(0,60), Math.round(performance.now()-t), printed(r).slice(0,80), r.error?.message, r.error?.advice])+"\n"; }
for (const s of ["print(1)","import logging"]) { await runtime.runConsole(python(s)); const t=performance.now(); for (let i=0;i<20;i++) await runtime.runConsole(python(s)); out+=s+(performance.now()-t)/20+"\n"; }
const tr = await (await runtime.runConsole(python("total = 0\nfor n in range(500_000):\n    total += n\n"))).trace();
for (const p of [.999,.99,.98,.97]) { const t=performance.now(), c=process.cpuUsage(); await tr.variablesAt(Math.round(p*tr.lastStep)); out+=`jump ${performance.now()-t} cpu ${process.cpuUsage(c).user/1000}\n`; }
{const t=performance.now(); await runtime.runConsole(python("total = 0\nfor n in range(500_000):\n    total += n\n")); out+="plain "+(performance.now()-t)}
console.log(out) });
