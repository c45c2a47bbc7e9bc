//go:build unix

package match

import "os"

// obeysEscapes reports whether a terminal can move its cursor.
func obeysEscapes(*os.File) bool { return os.Getenv("TERM") != "dumb" }
