// Package yield lets a long search share a browser's only thread. It serves the oddboard binary.
package yield
