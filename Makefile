# `make EXE=NAME` is what OpenBench runs. A plain `go build ./cmd/oddboard` needs none of this.
EXE ?= oddboard
# EVALFILE, if given, is built in as this game's network.
GAME ?= chess
SITE ?= dist/site
PREFIX ?= /usr/local

ifeq ($(OS),Windows_NT)
SUFFIX = .exe
endif

# OpenBench sets CC to go, which is no C compiler.
export CGO_ENABLED = 0

.PHONY: build install release site

build:
ifdef EVALFILE
	$(file >$(EXE).json,{"Replace": {"eval/networks/given-$(GAME).nnue": "$(subst \,/,$(EVALFILE))"}})
	go build -overlay $(EXE).json -o $(EXE)$(SUFFIX) ./cmd/oddboard
	-$(RM) $(EXE).json
else
	go build -o $(EXE)$(SUFFIX) ./cmd/oddboard
endif

# It does not build, so that sudo needs no Go.
install:
	packaging/install.sh $(EXE) $(DESTDIR)$(PREFIX)

release:
	packaging/release.sh

# The board, with no server behind it.
site:
	packaging/site.sh "$(SITE)"
