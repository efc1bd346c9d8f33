#!/usr/bin/env bash
# Cuts Noto Sans CJK SC down to Latin, punctuation, the 3,755 commonest characters (GB 2312,
# level 1) and those of our own texts. Needs Debian's fonts-noto-cjk and python3-fonttools.
set -euo pipefail
cd "$(dirname "$0")"

common=$(/usr/bin/python3 -c '
print(bytes(byte for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFA if row == 0xD7 else 0xFF)
            for byte in (row, cell)).decode("gb2312"))')
ours=$(git grep -h '' -- ':/*_zh.properties' ':/games/*/content/*.json' |
  /usr/bin/python3 -c 'import sys; print("".join(sorted(set(sys.stdin.read()))))')
for weight in Regular Bold; do
  /usr/bin/python3 -m fontTools.subset "/usr/share/fonts/opentype/noto/NotoSansCJK-$weight.ttc" \
    --font-number=2 --text="$common$ours" \
    --unicodes=20-7E,A0-FF,2013-2026,2190-2193,3000-3011,FF01-FF1F \
    --layout-features= --no-hinting --name-IDs='*' --output-file="NotoSansCJKsc-$weight.otf"
done
