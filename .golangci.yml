version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, intrange, misspell, nilerr, revive, unconvert, unparam, usestdlibvars]
  settings:
    errcheck:
      # A front end that has stopped reading is noticed when its input ends.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    misspell:
      locale: UK
      mode: restricted
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
