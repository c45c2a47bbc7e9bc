package fivequarters

import "oddboard/engine/rules"

const (
	redAndGreen   rules.Armies = 1<<Red | 1<<Green
	orangeAndBlue rules.Armies = 1<<Orange | 1<<Blue
	allArmies                  = redAndGreen | orangeAndBlue
)

// formAlliances pairs Red with Green under handicap, teams and ring, and Orange with Blue under teams.
func (g *game) formAlliances() {
	g.allies = [Armies]rules.Army{Red, Orange, Green, Blue}
	if g.sets&(handicap|teams|ring) != 0 {
		g.allies[Red], g.allies[Green] = Green, Red
	}
	if g.sets&teams != 0 {
		g.allies[Orange], g.allies[Blue] = Blue, Orange
	}
}

// side returns the armies of the player who moves the given one.
func (g *game) side(army rules.Army) rules.Armies { return army.Set() | g.allies[army%Armies].Set() }

func (g *game) seats() []rules.Seat {
	seats, players := make([]rules.Seat, Armies), 0
	for army := range rules.Army(Armies) {
		seats[army] = rules.Seat{Name: armyNames[army], Letter: armyLetters[army], Player: players}
		if ally := g.allies[army]; ally < army {
			seats[army].Player = seats[ally].Player
		} else {
			players++
		}
	}
	return seats
}

// enemyQuarters returns the homes of the other players' armies, living or not.
func (g *game) enemyQuarters(army rules.Army) Set {
	return allCells.Without(centre).Without(homes[army]).Without(homes[g.allies[army]])
}

// Ally returns the other army of the same player, or the army itself if there is none.
func (b *Board) Ally(army rules.Army) rules.Army { return b.game.allies[army%Armies] % Armies }

// Players returns how many are still in the game.
func (b *Board) Players() int {
	pairs := 0
	for army := Red; army <= Orange; army++ {
		if side := b.game.side(army); side.Count() > 1 && b.living&side == side {
			pairs++
		}
	}
	return b.living.Count() - pairs
}

// Foes returns the pieces that the army may capture: its enemies' and the neutral ones.
func (b *Board) Foes(army rules.Army) Set {
	return b.occupied.Without(b.armies[army%Armies]).Without(b.armies[b.Ally(army)])
}

// winningTeam returns the team that is whole once the other is not.
func (b *Board) winningTeam() rules.Armies {
	switch {
	case b.living == allArmies:
		return 0
	case b.living&redAndGreen == redAndGreen:
		return redAndGreen
	}
	return orangeAndBlue
}
