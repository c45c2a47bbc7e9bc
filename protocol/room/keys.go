package room

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
)

// newSecret returns 130 random bits, in lower case so that any disk can tell two apart.
func newSecret() string { return strings.ToLower(rand.Text()) }

var secretSyntax = regexp.MustCompile(`^[a-z2-7]{26,64}$`)

// keyring holds, by player, the hash of a person's token, and "" for the engine.
type keyring []string

func keyOf(token string) string {
	hash := sha256.Sum256([]byte(token))
	return hex.EncodeToString(hash[:])
}

// player need not take constant time, since what it could give away is only a hash.
func (k keyring) player(token string) (int, error) {
	if player := slices.Index(k, keyOf(token)); player >= 0 {
		return player, nil
	}
	return 0, ErrNoSeat
}
