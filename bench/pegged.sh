#!/usr/bin/env bash
# Measures Pegged's `auto` with `gridsmith bench`, and prints Markdown tables.
set -euo pipefail
gridsmith=$(dirname "$0")/../build/gridsmith

usage() {
  cat <<'END'
Usage: bench/pegged.sh [options] [BOARDS...]

Measures generated boards, and any files or folders that are given. Run N has seed N.

  --only-given    skip the generated boards
  --kinds A,B     kinds to generate (default: all)
  --times A,B     time limits (default 1,10)
  --runs N        runs for each row (default 3)
  --rows N        rows of the generated boards (default 25)
  --columns N     their columns (default 45)
  --threads N     default: all cores
END
}

declare -A option=(
  [kinds]="half,sparse,rubble,dense,comb,full,diamond,rooms,clusters"
  [times]="1,10" [runs]=3 [rows]=25 [columns]=45 [threads]=$(nproc)
)
given=()
only_given=false
while (($# > 0)); do
  case $1 in
    -h | --help) usage && exit ;;
    --only-given) only_given=true ;;
    --kinds | --times | --runs | --rows | --columns | --threads)
      option[${1#--}]=${2:?$1 needs a value}
      shift
      ;;
    -*) usage >&2 && exit 2 ;;
    *) given+=("$1") ;;
  esac
  shift
done
IFS=, read -ra kinds <<<"${option[kinds]}"
IFS=, read -ra times <<<"${option[times]}"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# An overrun should show in the seconds, and not end the run.
measure() {
  "$gridsmith" bench pegged --method auto --threads "${option[threads]}" --grace 60 --details "$@"
}

# One results file makes one row of each kind's boards, since they have the same name.
measure_generated() {
  local seconds=$1 run kind
  rm -f "$scratch/results"
  for run in $(seq "${option[runs]}"); do
    for kind in "${kinds[@]}"; do
      # These seeds are far from those of the boards that the solver was tuned on.
      "$gridsmith" pegged generate --kind "$kind" --seed $((9000 + run)) \
        --rows "${option[rows]}" --columns "${option[columns]}" -o "$scratch/$kind.txt"
    done
    measure "$scratch" --time "$seconds" --seed "$run" --results "$scratch/results" >/dev/null
  done
  "$gridsmith" bench pegged --merge "$scratch/results" --details
}

for seconds in "${times[@]}"; do
  if ((${#given[@]} > 0)); then
    printf '\nGiven boards, mean of %s runs\n\n' "${option[runs]}"
    measure "${given[@]}" --time "$seconds" --seeds "${option[runs]}"
  fi
  if ! $only_given; then
    printf '\nGenerated boards of %s x %s, mean of %s runs\n\n' \
      "${option[rows]}" "${option[columns]}" "${option[runs]}"
    measure_generated "$seconds"
  fi
done
