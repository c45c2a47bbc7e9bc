// Package networks holds the networks that have beaten their game's hand-written evaluation, each
// beside the script that trains it. It serves the oddboard binary.
package networks

import _ "embed"

//go:embed vesquj.nnue
var vesquj []byte

// Files holds each network's file, by the name of its variant.
var Files = map[string][]byte{"vesquj": vesquj}
