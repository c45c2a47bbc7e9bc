#!/bin/sh
# Installs a binary, with the man page and XBoard's plugin file that lie beside this script.
# Usage: install.sh [BINARY [PREFIX]]
set -eu
here=$(dirname "$0")
binary=${1:-$here/oddboard}
prefix=${2:-/usr/local}
if [ ! -f "$binary" ]; then
	echo "install.sh: there is no $binary; run make first" >&2
	exit 1
fi

put() {
	mkdir -p "$(dirname "$3")"
	install -m "$1" "$2" "$3"
	echo "$3"
}
put 755 "$binary" "$prefix/bin/oddboard"
put 644 "$here/oddboard.6" "$prefix/share/man/man6/oddboard.6"
put 644 "$here/oddboard.eng" "$prefix/share/games/plugins/xboard/oddboard.eng"
