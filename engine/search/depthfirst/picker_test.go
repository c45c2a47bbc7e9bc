package depthfirst

import (
	"slices"
	"testing"

	"oddboard/engine/rules"
)

func TestListsComeOutInOrder(t *testing.T) {
	var source rules.KeySource
	for _, length := range []int{1, 2, 3, 4, 5, 7, 8, 9, 30, 150, 1000} {
		list := make([]Ranked, length)
		for i := range list {
			list[i] = Rank(rules.Move(i+1), (int(source.Next()%100)-50)<<(source.Next()%20))
		}
		var p Picker
		for _, want := range slices.Backward(slices.Sorted(slices.Values(list))) {
			if portable := bestBelowPortable(list, want+1); portable != want {
				t.Fatalf("of %d: the portable kernel gives %x, not %x", length, portable, want)
			}
			if p.cursor > 0 && p.Upcoming() != want.Move() {
				t.Fatalf("of %d: move %d is foreseen, and %d comes", length, p.Upcoming(), want.Move())
			}
			if got := p.best(list); got != want.Move() {
				t.Fatalf("of %d: got move %d, want %d", length, got, want.Move())
			}
		}
	}
}
