#!/usr/bin/env python3
"""Draws docs/images/performance.svg from the table of ratios in docs/performance.md."""
import html
import math
import pathlib
import re

DOCS = pathlib.Path(__file__).resolve().parents[2] / "docs"
EVEN = 470
rows = re.findall(r"^\| ([^|]+) \| ([^|]+) \| \*\*([\d.]+)\*\* \|", (DOCS / "performance.md").read_text(), re.M)
height = 20 * len(rows) + 44
parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="780" height="{height}" font-family="sans-serif" font-size="12">',
         f'<rect width="780" height="{height}" fill="#fff"/>',
         f'<text x="{EVEN}" y="16" text-anchor="middle">kiln loses | kiln wins (ratio, on a log scale)</text>']
for index, (work, peer, ratio) in enumerate(rows):
    y = 28 + 20 * index
    length = 56 * math.log2(float(ratio))
    colour = "#2b7a4b" if length >= 0 else "#c0392b"
    parts += [f'<text x="8" y="{y + 12}">{html.escape(work.replace("`", ""))}, beside {html.escape(peer)}</text>',
              f'<rect x="{EVEN + min(length, 0):.0f}" y="{y}" width="{abs(length):.0f}" height="15" fill="{colour}"/>',
              f'<text x="{EVEN + max(length, 0) + 5:.0f}" y="{y + 12}">{ratio}</text>']
parts.append(f'<path d="M{EVEN} 24V{height - 12}" stroke="#345"/></svg>')
(DOCS / "images/performance.svg").write_text("\n".join(parts) + "\n")
