package montecarlo

import "testing"

func TestTheBountyIsOnTheStrongAndFadesWithAnArmy(t *testing.T) {
	even, leader, straggler, last := bounty(4000, 4000), bounty(4000, 5000), bounty(4000, 2500), bounty(500, 500)
	if even <= 100 || leader <= even || straggler > even/4 || last >= 100 || last == 0 {
		t.Errorf("%d%% for an equal, %d%% for the leader, %d%% for a straggler and %d%% with a last piece", even, leader, straggler, last)
	}
}
