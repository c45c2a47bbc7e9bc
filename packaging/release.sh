#!/bin/sh
# Builds an archive for each platform, and their checksums, in dist/. It needs Go, tar and zip.
set -eu
cd "$(dirname "$0")/.."
export CGO_ENABLED=0 # so that a binary needs no library

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir "$stage/dist"

# The archives are named as the program names itself, with its commit.
go build -trimpath -ldflags '-s -w' -o "$stage/native/" ./cmd/oddboard
version=$("$stage/native/oddboard" --version | cut -d ' ' -f 2)
: "${version:?oddboard --version failed}"

for GOOS in linux windows darwin; do
	for GOARCH in amd64 arm64; do
		export GOOS GOARCH
		name=oddboard-$version-$(echo $GOOS | sed s/darwin/macos/)-$GOARCH
		mkdir "$stage/$name"
		go build -trimpath -ldflags '-s -w' -o "$stage/$name/" ./cmd/oddboard
		packaging/notices.sh ./cmd/oddboard >"$stage/$name/THIRD-PARTY.txt"
		cp -R README.md CHANGELOG.md docs "$stage/$name"
		rm "$stage/$name"/docs/*.go
		if [ $GOOS = windows ]; then
			cp packaging/windows/*.bat "$stage/$name"
			(cd "$stage" && zip -qr "dist/$name.zip" "$name")
		else
			cp packaging/install.sh packaging/oddboard.6 packaging/oddboard.eng "$stage/$name"
			tar -czf "$stage/dist/$name.tar.gz" -C "$stage" "$name"
		fi
	done
done

sum=sha256sum
command -v $sum >/dev/null || sum='shasum -a 256' # on macOS
(cd "$stage/dist" && $sum oddboard-* >SHA256SUMS)
mkdir -p dist
mv "$stage"/dist/* dist
cat dist/SHA256SUMS
