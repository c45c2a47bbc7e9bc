package engine

import (
	"strings"
	"testing"
)

func TestAFileMayReplaceAGameThatItHadToDefine(t *testing.T) {
	families := loadedFamilies()
	t.Cleanup(func() {
		loaded.families = families
		delete(loaded.refused, "janus")
	})
	const own = "[janus:losalamos]\n"
	if stored, err := DefinedVariant(own); err != nil || !strings.HasPrefix(stored.Name(), "janus-") {
		t.Errorf("a stored game's own janus is refused, or takes the name: %v", err)
	}
	if v, _ := FindVariant("janus"); v.Definition() != "" {
		t.Error("a stored game has replaced the built-in one")
	}
	ReadVariants("", own+"maxFile = 99").Load()
	if _, err := FindVariant("janus"); err == nil || !strings.Contains(err.Error(), "maxFile") {
		t.Errorf("the built-in game hides a fault in the file's: %v", err)
	}
	ReadVariants("", own).Load()
	if v, err := FindVariant("Janus"); err != nil || v.Definition() != own {
		t.Errorf("the file's game is not found: %v", err)
	}
	if faults := ReadVariants("", "[shogi:chess]").Faults; len(faults) != 1 {
		t.Errorf("shogi can be replaced: %v", faults)
	}
}
