#!/bin/sh
. "$(dirname "$0")/common.sh"
game="--variant vesquj --nodes 600"
aim="--rate 0.005 --result-weight 0.3 --foresight 0"

play 1.games $game --nnue=false --games 26310 --seed 1
train 1.nnue $aim --epochs 12 --decay 0.1 1.games
play 2.games $game --eval-file 1.nnue --games 40000 --seed 2
train 2.nnue $aim --epochs 20 --decay 0.2 1.games 2.games
play 3.games $game --eval-file 2.nnue --games 92000 --seed 3 --opening-moves 3
train vesquj.nnue $aim --epochs 30 --decay 0.1 1.games 2.games 3.games
