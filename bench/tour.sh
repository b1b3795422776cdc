#!/usr/bin/env bash
# Measures Tour's `auto` with `gridsmith bench`, and prints Markdown tables.
set -euo pipefail
root=$(dirname "$0")/..
gridsmith=$root/build/gridsmith

usage() {
  cat <<'END'
Usage: bench/tour.sh [options] [MAPS]

Measures the examples, generated buildings, and the published maps anywhere below the folder MAPS.

  --only TEXT      only the rows with this in their file's name
  --time SECONDS   one time limit for all rows
  --seed N         seed of the search (default 1)
  --threads N      default: all cores
END
}

declare -A option=([only]="" [time]="" [seed]=1 [threads]=$(nproc))
maps=
while (($# > 0)); do
  case $1 in
    -h | --help) usage && exit ;;
    --only | --time | --seed | --threads)
      option[${1#--}]=${2:?$1 needs a value}
      shift
      ;;
    -*) usage >&2 && exit 2 ;;
    *) maps=$1 ;;
  esac
  shift
done
if [[ $maps && ! -d $maps ]]; then
  echo "tour.sh: $maps is not a folder" >&2
  exit 2
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

is_wanted() { [[ $(basename "$1") == *"${option[only]}"* ]]; }

# row FILE SECONDS [QUESTION...]. An overrun should show in the seconds, and not end the run.
row() {
  is_wanted "$1" || return 0
  "$gridsmith" bench tour "$1" --time "${option[time]:-$2}" "${@:3}" --method auto --grace 60 \
    --seed "${option[seed]}" --threads "${option[threads]}" --results "$scratch/results" \
    --quiet >/dev/null
}

# generated KIND FLOORS ROWS COLUMNS SECONDS, with a seed that the solver was not tuned on
generated() {
  local file="$scratch/$1 $2 x $3 x $4.bldg"
  is_wanted "$file" || return 0
  "$gridsmith" tour generate --kind "$1" --floors "$2" --rows "$3" --columns "$4" --seed 9001 \
    -o "$file"
  row "$file" "$5"
}

# published NAME SECONDS [QUESTION...], of a map that is not in this repository
published() {
  local file
  file=$(find -L "$maps" -name "$1" -print -quit)
  if [[ $file ]]; then
    row "$file" "${@:2}"
  else
    echo "tour.sh: skipping $1, which is not under $maps" >&2
  fi
}

# Prints the rows since the last table.
table() {
  [[ -f $scratch/results ]] || return 0
  printf '\n%s\n\n' "$1"
  "$gridsmith" bench tour --merge "$scratch/results" --details
  rm "$scratch/results"
}

for name in empty rubble10 rubble25; do row "$root/examples/tour/$name.bldg" 1; done
for name in rubble40 maze necklace; do row "$root/examples/tour/$name.bldg" 10; done
table "Example buildings"

generated rooms 1 64 64 10
generated rooms 9 25 45 10
generated necklace 1 65 65 10
generated necklace 10 25 45 10
table "Generated buildings with doors"

generated rubble 19 70 82 5
generated rubble 40 151 181 5
table "Ten times the cells, with 10% rubble"

[[ $maps ]] || exit 0

published warehouse-10-20-10-2-1.map 10 --start 135,31
published den312d.map 10 --start 32,40
published room-64-64-8.map 10 --start 33,33
published random-64-64-20.map 10 --start 33,31
published lak303d.map 10 --start 97,97
published den520d.map 10 --start 126,118
published depot.yaml 10
published warehouse.yaml 5
published Simple.3dmap 5
table "Loops on published maps"

for name in one two three; do published "maze_$name.dimacs" 10 --start 1 --end 1600; done
published maze-32-32-2.map 10 --start 1,1 --end 31,31
published maze-128-128-2.map 10 --start 1,1 --end 127,127
published den312d.map 10 --start 5,2 --end 62,78
published room-64-64-8.map 10 --start 3,0 --end 63,63
published random-64-64-20.map 10 --start 0,0 --end 63,63
table "Paths on published maps"
