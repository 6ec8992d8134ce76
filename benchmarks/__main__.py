import argparse
from importlib import import_module

PARTS = ("sliders", "fitting", "tables", "animation", "footprint", "features", "marking", "verdicts")

parser = argparse.ArgumentParser(
    prog="python -m benchmarks", description="Print each interface beside its peers."
)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
parts = parser.parse_args().parts or PARTS
if not set(parts) <= set(PARTS):
    parser.error(f"the parts are {', '.join(PARTS)}")
for part in parts:
    print(f"\n# {part}")
    for line in import_module(f"benchmarks.{part}").measure():
        print(line, flush=True)
