#!/bin/sh
sets=${2:?name a folder to work in, and then a rule set}
case $sets in # the games on each array, round by round
teams) rounds="1000 1000 2000" ;;
handicap | ring) rounds="500 500 1000" ;;
bishogi) rounds="500 500" ;;
bishogi+teams) rounds="400 800 800" ;;
bishogi+handicap) rounds="300 500" ;;
*) echo "no network is trained for $sets" >&2 && exit 2 ;;
esac
. "$(dirname "$0")/common.sh"

round=0 player=--nnue=false
for count in $rounds; do
	round=$((round + 1))
	for array in "" -halfpawn -pawnless -great -pawnless-great; do
		play "$sets-$round$array.games" --variant "fivequarters$array+$sets" --games "$count" --seed $round \
			--nodes 200 --opening-moves 2 --max-moves 100 "$player"
	done
	train "$sets-$round.nnue" --epochs 5 --foresight 1.5 --decay 3 "$sets"-[1-$round]*.games
	player=--eval-file=$sets-$round.nnue
done
cp "$sets-$round.nnue" "fivequarters+$sets.nnue"
