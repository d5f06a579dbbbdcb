"""Goes right, whatever the map looks like."""
import sys

for line in sys.stdin:
    if line.strip() == "go":
        print("R", flush=True)
