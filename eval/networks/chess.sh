#!/bin/sh
. "$(dirname "$0")/common.sh"
game="--variant chess --max-moves 120 --seed 2"
aim="--foresight 2 --decay 0.08"

play 1.games $game --nnue=false --nodes 200 --games 24000
train 1.nnue $aim --epochs 16 1.games
play 2.games $game --eval-file 1.nnue --nodes 400 --games 16000
train chess.nnue $aim --epochs 30 --hidden 64 1.games 2.games
