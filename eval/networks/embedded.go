//go:build !js

package networks

import (
	"embed"
	"io/fs"
)

//go:embed *.nnue
var files embed.FS

// Names lists the networks.
var Names, _ = fs.Glob(files, "*") // the pattern is sound

// Read returns one of them.
func Read(name string) ([]byte, error) { return files.ReadFile(name) }
