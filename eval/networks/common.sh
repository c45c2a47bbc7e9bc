# Shared by the scripts beside it. Each trains a network from nothing in the folder given, with the
# oddboard on PATH. Run one again to go on after a stop.
set -eu
export LC_ALL=C # the order of files decides the weights
mkdir -p "${1:?name a folder to work in}"
cd "$1"

# play FILE FLAG...
play() {
	games=$1
	shift
	oddboard selfplay --resume --out "$games" "$@"
}

# train FILE FLAG... GAMES...; one thread gives the same weights on any machine.
train() {
	network=$1
	shift
	[ -e "$network" ] || oddboard train --hidden 32 --batch 1024 --threads 1 --out "$network" "$@"
}
