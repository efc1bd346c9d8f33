#!/usr/bin/env bash
# Cuts the large fonts down to the characters in common use and those of our own texts.
# Needs Debian's fonts-jetbrains-mono, fonts-noto-cjk, fonts-roboto-unhinted, python3-fonttools
# and unicode-data.
set -euo pipefail
cd "$(dirname "$0")"
export PYTHONUTF8=1

latin=20-7E,A0-FF,2013-2026,2190-2193,2212
electrical=3A9,3BC,2126,2194-2199,221E,2248,2260,2264,2265,25A0-25CF,2713,2715
wide_punctuation=3000-3011,FF01-FF1F

subset() {
  /usr/bin/python3 -m fontTools.subset "$@" --layout-features= --no-hinting --name-IDs='*'
}

# The characters of a national standard: rows $2 to $3 of the two-byte encoding $1.
standard() {
  /usr/bin/python3 -c '
import sys
encoding, first, last = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
print("".join(bytes((0xA0 + row, 0xA0 + cell)).decode(encoding, "ignore")
              for row in range(first, last + 1) for cell in range(1, 95)))' "$@"
}

# The kanji that Japan's law lists for everyday use and for given names.
listed_kanji() {
  /usr/bin/python3 -c '
import bz2, re
table = bz2.open("/usr/share/unicode/Unihan_OtherMappings.txt.bz2", "rt").read()
codes = re.findall(r"^U\+(\w+)\tk(?:Joyo|Jinmeiyo)Kanji", table, re.MULTILINE)
print("".join(chr(int(code, 16)) for code in codes))'
}

# The characters of language $1 in every bundle and in every game's content, committed or not.
ours() {
  git ls-files --cached --others --exclude-standard \
    ":/*/words_$1.properties" ':/games/*/content/*.json' |
    /usr/bin/python3 -c '
import pathlib, re, sys
texts = []
for file in map(pathlib.Path, sys.stdin.read().splitlines()):
    text = file.read_text()
    translation = rf"\"{sys.argv[1]}\"\s*:\s*\"((?:[^\"\\]|\\.)*)\""
    texts += re.findall(translation, text) if file.suffix == ".json" else [text]
print("".join(sorted(set("".join(texts)))))' "$1"
}

# The 3,755 commonest characters (GB 2312, level 1).
chinese=$(standard gb2312 16 55)$(ours zh)
# Punctuation, kana and the 2,965 commonest kanji (JIS X 0208, level 1), then those of names.
surname_forms=髙﨑邊邉齋齊濱澤
japanese=$(standard euc_jp 1 5)$(standard euc_jp 16 47)$(listed_kanji)$surname_forms$(ours ja)

for weight in Regular Bold; do
  noto=/usr/share/fonts/opentype/noto/NotoSansCJK-$weight.ttc
  subset "$noto" --font-number=2 --text="$chinese" --unicodes="$latin,$wide_punctuation" \
    --output-file="NotoSansCJKsc-$weight.otf"
  subset "$noto" --font-number=0 --text="$japanese" --unicodes="$latin,$wide_punctuation,FF5E" \
    --output-file="NotoSansCJKjp-$weight.otf"
  subset "/usr/share/fonts/truetype/roboto/unhinted/RobotoCondensed-$weight.ttf" \
    --unicodes="$latin,100-17F" --output-file="RobotoCondensed-$weight.ttf"
  subset "/usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-$weight.ttf" \
    --unicodes="$latin,100-17F,$electrical" --output-file="JetbrainsMono-$weight.ttf"
done
