package memory

import (
	"strings"
	"testing"
)

func TestRoomIsLeftUnderALimit(t *testing.T) {
	for wanted, fits := range map[int]bool{1: true, 896: true, 897: false, 4096: false} {
		err := check(wanted*MB, 1024*MB)
		if fits != (err == nil) || !fits && !strings.Contains(err.Error(), "1024 MB") {
			t.Errorf("%d MB: %v", wanted, err)
		}
	}
}

func TestMoreThanTheMachineHasIsRefused(t *testing.T) {
	if err := Check(int(physical()), 0); err == nil || !strings.Contains(err.Error(), "available") {
		t.Errorf("got %v", err)
	}
}
