#!/bin/sh
# Prints the licences of what is linked into a package, which ask to be shipped with it.
set -eu
{
	echo "Go $(go env GOROOT)"
	go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' "$1" | sort -u
} | while read -r module folder; do
	printf '==== %s ====\n\n' "$module"
	cat "$folder"/LICENSE*
	echo
done
