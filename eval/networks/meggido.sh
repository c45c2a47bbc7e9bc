#!/bin/sh
. "$(dirname "$0")/common.sh"
game="--variant meggido"
aim="--rate 0.01 --result-weight 0"

play 1.games $game --nnue=false --nodes 300 --games 2272 --seed 3 --max-moves 250
train 1.nnue $aim --epochs 6 --foresight 2 --decay 2 1.games
play 2.games $game --eval-file 1.nnue --nodes 500 --games 2579 --seed 4 --max-moves 200
train 2.nnue $aim --epochs 6 --foresight 3 --decay 1.5 1.games 2.games
play 3.games $game --eval-file 2.nnue --nodes 500 --games 3475 --seed 5 --max-moves 200 --opening-moves 8
train meggido.nnue $aim --epochs 7 --foresight 3 --decay 1 1.games 2.games 3.games
