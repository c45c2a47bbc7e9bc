#!/bin/sh
# Writes the board into a folder that any static host can serve. It needs Go and gzip.
set -eu
mkdir -p "${1:?usage: site.sh FOLDER}/engine" "$1/rules"
site=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
go run ./packaging/pack "$stage" "$site/rules"
networks=$(cd "$stage" && echo *)

# Inlining adds an eighth to the download, so only what the search runs has it.
export GOOS=js GOARCH=wasm
set -- -gcflags=all=-l
for hot in cmp math math/bits slices sync/atomic internal/runtime/atomic oddboard/internal/boolean oddboard/engine/search/... \
	oddboard/engine/rules oddboard/engine/bitboard oddboard/engine/chess oddboard/engine/vesquj oddboard/engine/meggido oddboard/engine/fivequarters oddboard/engine/defined \
	oddboard/eval/nnue oddboard/eval/inputs oddboard/eval/derived oddboard/eval/taper; do
	set -- "$@" "-gcflags=$hot="
done
go build -trimpath -ldflags '-s -w' "$@" -o "$stage/oddboard.wasm" ./protocol/web/worker

# The page unzips these itself, since not every host would compress them. Named .gz, some would unzip them first.
for file in "$stage"/*; do
	gzip -9nc "$file" >"$site/engine/$(basename "$file").bin"
done
cp -R protocol/web/page/. "$site"
cat "$(go env GOROOT)/lib/wasm/wasm_exec.js" >"$site/engine/wasm_exec.js"
sed "s|<html lang=\"en\">|<html lang=\"en\" data-networks=\"$networks\">|" protocol/web/page/index.html >"$site/index.html"
packaging/notices.sh ./protocol/web/worker >"$site/THIRD-PARTY.txt"
echo "$site"
