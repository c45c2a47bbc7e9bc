#!/bin/sh
. "$(dirname "$0")/common.sh"
aim="--epochs 5 --foresight 1.5 --decay 3"

# round NUMBER FLAG...; games without pawns are short and decisive, so they teach the most.
round() {
	number=$1
	shift
	for share in -pawnless:2000 -pawnless-great:2000 :500 -halfpawn:300 -great:300; do
		variant=fivequarters${share%:*}
		play "$number-$variant.games" --variant "$variant" --games "${share#*:}" --seed "$number" \
			--nodes 200 --opening-moves 2 --max-moves 150 "$@"
	done
}

round 1 --nnue=false
train 1.nnue $aim 1-*.games
round 2 --eval-file 1.nnue
train fivequarters.nnue $aim 1-*.games 2-*.games
