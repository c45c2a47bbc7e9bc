package engine_test

import (
	"slices"
	"testing"
)

func TestAFallenFlagLosesOnlyToASideThatCanWin(t *testing.T) {
	drawn, lost := []int{1, 1}, []int{2, 1}
	for _, c := range []struct {
		about, variant, fen string
		want                []int
	}{
		{"a bare King", "chess", "8/8/2k5/8/8/8/5Q2/6K1 w", drawn},
		{"a pawn", "chess", "8/p7/2k5/8/8/8/5Q2/6K1 w", lost},
		{"a Knight against a Queen", "chess", "n7/8/2k5/8/8/8/5Q2/6K1 w", drawn},
		{"a Knight against a Rook", "chess", "n7/8/2k5/8/8/8/5R2/6K1 w", lost},
		{"two Knights", "chess", "nn6/8/2k5/8/8/8/8/6K1 w", lost},
		{"a Bishop against a Rook", "chess", "b7/8/2k5/8/8/8/5R2/6K1 w", drawn},
		{"a Bishop against a pawn", "chess", "b7/8/2k5/8/8/8/5P2/6K1 w", lost},
		{"Bishops of two colours", "chess", "b7/8/2k5/8/8/8/5B2/6K1 w", lost},
		{"a bare President", "vesquj", "5p/6/6/6/1M4/2P3 w", drawn},
		{"a stuck Sergeant", "vesquj", "5p/6/6/6/1M4/2P2s w", drawn},
		{"a Sergeant that can move", "vesquj", "5p/6/6/5s/1M4/2P3 w", lost},
		{"four armies", "fivequarters", "", []int{4, 1, 1, 1}},
	} {
		if got := gameAt(t, c.variant, c.fen).FlagFall(0); !slices.Equal(got, c.want) {
			t.Errorf("%s: the places are %v, want %v", c.about, got, c.want)
		}
	}
}
