package montecarlo

import "testing"

func TestTheBountyIsOnTheStrong(t *testing.T) {
	even, leader, straggler := bounty(4000, 4000), bounty(4000, 5000), bounty(4000, 2500)
	if even <= 100 || leader <= even || straggler > even/4 {
		t.Errorf("%d%% for an equal, %d%% for the leader and %d%% for a straggler", even, leader, straggler)
	}
}

func TestAFallIsWelcomeButNeverBetterThanAWin(t *testing.T) {
	s := thread{living: 0b1111, enterprising: 0b0001, perUnit: 1.0 / 900}
	s.playersOf[s.living], s.playersOf[s.enterprising] = 0b1111, 0b0001
	last := float32(0)
	for share := float32(0.05); share < 1; share += 0.05 {
		v := value{shares: shares{share, share}}
		s.rewardFalls(&v, 0b0111)
		worth := share + v.bonus[0]
		if v.bonus[1] <= 0 || v.bonus[0] <= v.bonus[1] || worth <= last || worth >= 1 {
			t.Errorf("at a share of %.2f a fall adds %.3f with Enterprise and %.3f without", share, v.bonus[0], v.bonus[1])
		}
		last = worth
	}
}
