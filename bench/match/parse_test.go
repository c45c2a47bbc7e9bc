package match

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"oddboard/bench/match/player"
	"oddboard/bench/match/stats"
)

func TestParseEngine(t *testing.T) {
	got, err := ParseEngine("./old --fast, name=Old,  one ,PROTO=XBoard,option.Skill Level=3,option.Path=a=b,c,movetime=0.2s,depth=4,")
	want := player.Spec{
		Command: "./old --fast", Name: "Old, one", Protocol: player.XBoard,
		Options: []player.Option{{Name: "Skill Level", Value: "3"}, {Name: "Path", Value: "a=b,c"}},
		Limits:  player.Limits{MoveTime: 200 * time.Millisecond, Depth: 4},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestParseSPRT(t *testing.T) {
	want := stats.Test{Elo0: -1.5, Elo1: 3, Alpha: 0.05, Beta: 0.1, Model: stats.Normalised}
	for _, text := range []string{"elo0=-1.5,elo1=3,beta=0.1,model=normalized", "[-1.5, 3, 0.05, 0.1, model=Normalised]"} {
		if got, err := ParseSPRT(text); err != nil || *got != want {
			t.Errorf("%s: got %+v, %v", text, got, err)
		}
	}
}

func TestAdjudicationNamesADrawRuleThatStartsAtOnce(t *testing.T) {
	rules := Adjudication{Resign: defaultResign, Draw: must(ParseDraw("after=0")), MaxMoves: 9}
	if want := "resign score=1000,moves=4; draw score=3,moves=8,after=0; max-moves 9"; rules.String() != want {
		t.Errorf("got %q, want %q", rules, want)
	}
}

func failure[T any](_ T, err error) error { return err }

func TestMistakesAreNamed(t *testing.T) {
	validate := func(engines ...string) error {
		c := DefaultConfig()
		for _, text := range engines {
			c.Engines = append(c.Engines, must(ParseEngine(text)))
		}
		return c.Validate()
	}
	for want, err := range map[string]error{
		`unknown key "nmae"; choose from cmd, depth`: failure(ParseEngine("cmd=a,nmae=b")),
		"cmd is given twice":                         failure(ParseEngine("a,cmd=b")),
		"separate the keys with commas":              failure(ParseEngine("cmd=./a name=b")),
		"name: it is empty":                          failure(ParseEngine("name=")),
		"option.NAME=VALUE":                          failure(ParseEngine("option=1")),
		"control character":                          failure(ParseEngine("option.A=1\nquit")),
		`depth: "0" is not a whole number`:           failure(ParseEngine("depth=0")),
		`"0.2" is not a time`:                        failure(ParseEngine("movetime=0.2")),
		`unknown protocol "usi"`:                     failure(ParseEngine("proto=usi")),
		"I from 1 to N":                              failure(ParseShard("0/4")),
		"elo0 must be below elo1":                    failure(ParseSPRT("5,NaN")),
		"alpha and beta":                             failure(ParseSPRT("0,5,alpha=5")),
		`score: "-3"`:                                failure(ParseResign("score=-3")),
		`two engines are called "a"`:                 validate("name=a", "name=a"),
		"both tc and movetime":                       validate("tc=1,movetime=1"),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEnginesGetNamesAndLimits(t *testing.T) {
	c := Config{Limits: player.Limits{Nodes: 9}}
	for _, text := range []string{"a/x.exe -v", "b/x,depth=2", "depth=3"} {
		c.Engines = append(c.Engines, must(ParseEngine(text)))
	}
	var got string
	for _, e := range c.entrants() {
		got += e.Name + " " + e.Limits.String() + "; "
	}
	if want := "x-1 nodes=9; x-2 depth=2; oddboard depth=3; "; got != want {
		t.Errorf("got %q", got)
	}
}

func FuzzFlags(f *testing.F) {
	for _, text := range []string{"cmd=a,option.B=1,tc=40/1:30+0.5,movetime=3s", "0,5,model=logistic", "2/3", "score=1,after=2"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if spec, err := ParseEngine(text); err == nil && spec.Limits != (player.Limits{}) {
			if again, err := ParseEngine(spec.Limits.String()); err != nil || again.Limits.String() != spec.Limits.String() {
				t.Errorf("%v came back as %v, %v", spec.Limits, again.Limits, err)
			}
		}
		if rule, err := ParseDraw(text); err == nil && must(ParseDraw(rule.String())) != rule {
			t.Errorf("%v does not come back", rule)
		}
		if shard, err := ParseShard(text); err == nil && (shard.Index < 1 || shard.Index > shard.Count) {
			t.Errorf("got shard %v", shard)
		}
		_, _ = ParseSPRT(text)
	})
}
