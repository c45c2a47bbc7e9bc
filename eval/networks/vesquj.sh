#!/bin/sh
# Trains veSQuj's network from nothing, in the folder given. Run it again to go on after a stop.
set -eu
mkdir -p "${1:?name a folder to work in}"
cd "$1"

play() { oddboard selfplay --variant vesquj --nodes 600 --resume "$@"; }
train() {
	network=$1
	shift
	[ -e "$network" ] || oddboard train --hidden 32 --batch 1024 --result-weight 0.3 --foresight 0 --threads 1 --out "$network" "$@"
}

play --nnue=false --games 26310 --seed 1 --out 1.games
train 1.nnue --epochs 12 --decay 0.1 1.games
play --eval-file 1.nnue --games 40000 --seed 2 --out 2.games
train 2.nnue --epochs 20 --decay 0.2 1.games 2.games
play --eval-file 2.nnue --games 92000 --seed 3 --opening-moves 3 --out 3.games
train vesquj.nnue --epochs 30 --decay 0.1 1.games 2.games 3.games
