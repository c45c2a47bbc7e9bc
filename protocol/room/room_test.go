package room

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"oddboard/engine"
	"oddboard/eval"
	"oddboard/protocol/table"
)

// party is a room under test. Its time is that of a bubble, so a clock is exact and costs no wait.
type party struct {
	*testing.T
	hall   *Hall
	id     string
	tokens []string
	visits []*Visit
}

func newHall(t *testing.T, folder string) *Hall {
	e := engine.New(eval.For)
	lend := func(_ context.Context, _ engine.Variant, search func(*engine.Engine) error) error { return search(e) }
	h := NewHall(Config{Folder: folder, Lend: lend, Log: func(err error) { t.Log(err) }})
	t.Cleanup(h.Close)
	return h
}

func newTable(t *testing.T, variant, clock string, levels ...table.Level) *table.Table {
	t.Helper()
	v, err := engine.FindVariant(variant)
	control, clockErr := table.ParseControl(clock)
	if err := errors.Join(err, clockErr); err != nil {
		t.Fatal(err)
	}
	game, err := table.New(table.Setup{Variant: v, Levels: levels, Control: control})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func gather(t *testing.T, variant, clock string, levels ...table.Level) *party {
	t.Helper()
	p := &party{T: t, hall: newHall(t, filepath.Join(t.TempDir(), "rooms"))}
	var err error
	p.id, p.tokens, err = p.hall.Create(newTable(t, variant, clock, levels...))
	p.must(err)
	p.join("")
	return p
}

func (p *party) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *party) refuses(err error, cause string) {
	p.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		p.Fatalf("%v; want %q", err, cause)
	}
}

func (p *party) join(tokens ...string) {
	p.Helper()
	for _, token := range tokens {
		v, err := p.hall.Join(p.id, token)
		p.must(err)
		p.visits = append(p.visits, v)
	}
}

// restart is as sudden as a kill, since closing a hall saves nothing.
func (p *party) restart() {
	p.hall.Close()
	p.hall, p.visits = newHall(p.T, p.hall.Folder), nil
	p.join("")
}

// seen is what a spectator sees, with a table of its own.
type seen struct {
	*table.Table
	State
}

func (p *party) look() (s seen) {
	p.Helper()
	var text string
	p.visits[0].Look(func(_ *table.Table, saved string, state State) { text, s.State = saved, state })
	var err error
	s.Table, err = table.Load(strings.NewReader(text), 1)
	p.must(err)
	return s
}

func (p *party) act(player int, act func(Seat) error) error {
	return p.hall.Act(p.id, p.tokens[player], act)
}

func (p *party) move(player int, text string) error {
	game := p.look()
	return p.act(player, func(s Seat) error {
		_, err := s.Move(game.IDs()[game.At()], text, true)
		return err
	})
}

func (p *party) ask(player int, wish Wish) error {
	return p.act(player, func(s Seat) error { return s.Offer(wish) })
}

func (p *party) answer(player int, agrees bool) error {
	number := p.look().Offer.Number
	return p.act(player, func(s Seat) error { return s.Answer(number, agrees) })
}

func (p *party) expect(plies int, status string) {
	p.Helper()
	if game := p.look(); game.Plies() != plies || !strings.Contains(game.Status(), status) {
		p.Fatalf("%q at ply %d; want %q at %d", game.Status(), game.Plies(), status, plies)
	}
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestASeatActsOnlyWithItsOwnToken(t *testing.T) {
	p := gather(t, "chess", "", 0, 0)
	p.refuses(p.move(1, "e4"), "not your turn")
	other := gather(t, "chess", "", 0, 0)
	for _, token := range []string{"", p.id, keyOf(p.tokens[0]), other.tokens[0]} {
		if err := p.hall.Act(p.id, token, Seat.Resign); !errors.Is(err, ErrNoSeat) {
			t.Errorf("%q: %v", token, err)
		}
	}
	for _, id := range []string{"", other.id, "../rooms/" + p.id} {
		if _, err := p.hall.Join(id, ""); !errors.Is(err, ErrNoRoom) {
			t.Errorf("%q: %v", id, err)
		}
	}
	p.refuses(p.move(0, "resign@black"), "not a move")
	p.must(p.move(0, "e4"))
	p.refuses(p.act(1, func(s Seat) error {
		_, err := s.Move("start", "e5", true)
		return err
	}), "has just changed")
	files, _ := filepath.Glob(filepath.Join(p.hall.Folder, p.id+"*"))
	for _, name := range files {
		if text, _ := os.ReadFile(name); strings.Contains(string(text), p.tokens[0]) || len(files) != 2 {
			t.Errorf("%s, of %d files, has a token", name, len(files))
		}
	}
}

func TestPeopleAndEnginesShareEveryGame(t *testing.T) {
	names := []string{"fivequarters+conference", "fivequarters+teams", "fivequarters+ring", "fivequarters+bishogi"}
	for _, family := range engine.Families() {
		names = append(names, family.Name())
	}
	for _, name := range names {
		synctest.Test(t, func(t *testing.T) {
			v, _ := engine.FindVariant(name)
			levels := slices.Repeat([]table.Level{1}, v.Players())
			levels[1] = table.Person
			p := gather(t, name, "", levels...)
			for pass(time.Minute); p.look().Plies() < 2*len(levels) && !p.look().Outcome().Over(); pass(time.Minute) {
				p.must(p.move(1, string(p.look().Board().LegalMoves()[0])))
				p.restart()
			}
			if game := p.look(); game.Actor() != 1 && !game.Outcome().Over() {
				t.Errorf("%s is at ply %d: %s", name, game.Plies(), game.Status())
			}
		})
	}
}

func TestTheServerKeepsTheClocks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := gather(t, "chess", "1+2", 0, 0)
		p.join(p.tokens[0])
		p.refuses(p.move(0, "e4"), "when everyone is here")
		p.join(p.tokens[1])
		p.must(p.move(0, "e4"))
		pass(10 * time.Second)
		p.must(p.act(1, func(s Seat) error { return s.Rename("Zoë \"Z\"\n]") }))
		pass(5 * time.Second)
		p.must(p.move(1, "e5"))
		p.restart()
		if game := p.look(); game.Clock(1) != 47*time.Second || game.Players()[1].Name != `Zoë "Z" ]` {
			t.Errorf("%v has %v", game.Players()[1], game.Clock(1))
		}
		p.visits[0].Leave() // a flag falls with nobody there
		pass(time.Minute)
		if len(p.hall.open) > 0 {
			t.Error("an idle room is open")
		}
		p.restart()
		p.expect(2, "Black wins: time forfeit")
	})
}

func TestLeavingOutOfTurnGivesNobodyTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := gather(t, "fivequarters", "1", 0, 0, 0, 0)
		p.join(p.tokens...)
		p.must(p.move(0, "f4f5"))
		pass(50 * time.Second)
		p.must(p.act(3, Seat.Resign))
		pass(10 * time.Second)
		p.expect(3, "Green to move")
		p.refuses(p.ask(3, Draw), "out of the game")
		p.must(p.ask(0, TakeBack))
		if waiting := p.look().Offer.Waiting; !slices.Equal(waiting, []int{1, 2, 3}) {
			t.Errorf("a take-back that brings two back waits for %v", waiting)
		}
		p.must(p.answer(0, false))
		p.must(p.ask(0, Draw))
		p.must(p.answer(2, true))
		p.restart()
		p.expect(3, "Red and Green share first place: agreement")
	})
}

func TestATakeBackOrADrawNeedsEveryOtherPerson(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := gather(t, "fivequarters", "", 0, 1, 0, 0)
		p.refuses(p.ask(0, TakeBack), "no move to take back")
		p.must(p.move(0, "f4f5"))
		p.must(p.ask(0, TakeBack))
		pass(time.Second) // the engine's move leaves it standing
		p.refuses(p.ask(2, Draw), "another request")
		p.must(errors.Join(p.answer(0, true), p.answer(2, true), p.answer(2, true)))
		p.expect(2, "Green to move")
		p.must(p.answer(3, true))
		p.expect(0, "Red to move")

		p.must(errors.Join(p.ask(2, Draw), p.answer(3, true)))
		stale := p.look().Offer.Number
		p.must(p.move(0, "f4f5")) // which declines it
		p.must(p.ask(2, Draw))
		p.refuses(p.act(0, func(s Seat) error { return s.Answer(stale, true) }), "no longer stands")
		p.must(errors.Join(p.answer(3, true), p.ask(0, Draw)))
		pass(time.Second)
		p.expect(1, "Drawn: agreement")
		p.refuses(p.ask(0, TakeBack), "game is over")
	})
}

func TestThereIsNoAdviceUntilTheGameIsOver(t *testing.T) {
	p := gather(t, "vesquj", "", 0, 0)
	early := p.look().Table
	p.refuses(p.hall.MayAdvise(early), "no advice")
	p.must(p.hall.MayAdvise(newTable(t, "vesquj", "", 0, 0)))
	p.must(p.act(1, Seat.Resign))
	p.must(p.hall.MayAdvise(early))
}

func TestAMoveThatCannotBeSavedIsNotShown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := gather(t, "chess", "", 0, 1)
		p.must(p.move(0, "e4"))
		away := p.hall.Folder + ".away"
		p.must(os.Rename(p.hall.Folder, away))
		pass(time.Minute)
		if err := p.act(0, Seat.Resign); !errors.Is(err, ErrStorage) || strings.Contains(err.Error(), p.hall.Folder) || p.look().Fault == "" {
			t.Errorf("%v, and the room says %q", err, p.look().Fault)
		}
		p.expect(1, "Black to move")
		p.must(os.Rename(away, p.hall.Folder))
		pass(time.Minute)
		p.expect(2, "White to move")
	})
}

func TestAFolderIsTouchedOnlyForARoomAndByOneServer(t *testing.T) {
	p := gather(t, "chess", "", 0, 0)
	unused := filepath.Join(t.TempDir(), "rooms")
	_, err := newHall(t, unused).Join(p.id, "")
	if _, absent := os.Stat(unused); !errors.Is(err, ErrNoRoom) || absent == nil {
		t.Errorf("%v, and the folder is there: %v", err, absent == nil)
	}
	_, err = newHall(t, p.hall.Folder).Join(p.id, "")
	p.refuses(err, "another server")
}

func TestEachLimitRefuses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := gather(t, "chess", "", 0, 0)
		p.join(slices.Repeat([]string{""}, maxSpectators-1)...)
		p.join(slices.Repeat(p.tokens[:1], maxTabs)...)
		for token, cause := range map[string]string{"": "100 spectators", p.tokens[0]: "8 tabs"} {
			_, err := p.hall.Join(p.id, token)
			p.refuses(err, cause)
		}
		for range actsAtOnce {
			p.refuses(p.move(1, "e5"), "not your turn")
		}
		p.refuses(p.move(1, "e5"), "20 times a second")
		p.must(p.move(0, "e4"))
		p.hall.creation.AllowN(time.Now(), roomsAtOnce-1)
		_, _, err := p.hall.Create(newTable(t, "chess", "", 0, 0))
		p.refuses(err, "2 rooms a second")
		pass(time.Second)
		p.hall.folder.stored = maxStored
		_, _, err = p.hall.Create(newTable(t, "chess", "", 0, 0))
		p.refuses(err, "limit of 100000")
		for i := range maxOpen - 1 {
			p.hall.open[strconv.Itoa(i)] = new(room)
		}
		_, err = p.hall.Join("another", "")
		p.refuses(err, "1000 rooms open")
		p.must(p.hall.countVisits(maxVisits - len(p.visits)))
		_, err = p.hall.Join(p.id, p.tokens[1])
		p.refuses(err, "5000 connections")
		p.hall.joining.AllowN(time.Now(), int(p.hall.joining.Tokens()))
		_, err = p.hall.Join(p.id, "")
		p.refuses(err, "200 new connections")
	})
}

func TestAStoredRoomOpens(t *testing.T) {
	folder := t.TempDir()
	p := &party{T: t, hall: newHall(t, folder), id: "sampleroomofversiononeaaaa", tokens: []string{"firsttokenofthesampleaaaaa", "", "thirdtokenofthesampleaaaaa", ""}}
	p.must(os.CopyFS(folder, os.DirFS("testdata/format-1")))
	p.join("")
	p.expect(2, "Green to move")
	p.must(p.act(2, Seat.Resign))
}
