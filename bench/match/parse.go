package match

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"oddboard/bench/match/player"
	"oddboard/bench/match/stats"
)

// This file reads the values of flags. Those with parts have the form KEY=VALUE,KEY=VALUE.

type pair struct{ key, value string }

// pairs splits a list. A piece without "=" takes the next of the positional keys if no key has
// been named yet; otherwise its comma belongs to the value before it.
func pairs(text string, positional ...string) ([]pair, error) {
	var list []pair
	for piece := range strings.SplitSeq(text, ",") {
		key, value, named := strings.Cut(piece, "=")
		switch {
		case named:
			list, positional = append(list, pair{strings.TrimSpace(key), value}), nil
		case strings.TrimSpace(piece) == "":
		case len(positional) > 0:
			list, positional = append(list, pair{positional[0], piece}), positional[1:]
		case len(list) > 0:
			list[len(list)-1].value += "," + piece
		default:
			return nil, fmt.Errorf("write %q as KEY=VALUE", piece)
		}
	}
	if len(list) == 0 {
		return nil, errors.New("it is empty")
	}
	return list, nil
}

// setters holds the function that reads each key's value.
type setters map[string]func(string) error

func (s setters) apply(list []pair) error {
	seen := map[string]bool{}
	for _, p := range list {
		key := strings.ToLower(p.key)
		set, known := s[key]
		if !known {
			return fmt.Errorf("unknown key %q; choose from %s", p.key, strings.Join(slices.Sorted(maps.Keys(s)), ", "))
		}
		if seen[key] {
			return fmt.Errorf("%s is given twice", key)
		}
		seen[key] = true
		if err := set(strings.TrimSpace(p.value)); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
	}
	return nil
}

func (s setters) parse(text string, positional ...string) error {
	list, err := pairs(text, positional...)
	if err != nil {
		return err
	}
	return s.apply(list)
}

func whole[T int | uint64](to *T, least, most T) func(string) error {
	return func(text string) error {
		number, err := strconv.ParseUint(text, 10, 63)
		if err != nil || number < uint64(least) || number > uint64(most) {
			return fmt.Errorf("%q is not a whole number from %d to %d", text, least, most)
		}
		*to = T(number)
		return nil
	}
}

func decimal(to *float64) func(string) error {
	return func(text string) (err error) {
		if *to, err = strconv.ParseFloat(text, 64); err != nil {
			return fmt.Errorf("%q is not a number", text)
		}
		return nil
	}
}

func nonEmpty(to *string) func(string) error {
	return func(text string) error {
		*to = text
		if text == "" {
			return errors.New("it is empty")
		}
		return nil
	}
}

// ParseTime reads whole milliseconds, or a time with its unit, such as "0.2s".
func ParseTime(text string) (time.Duration, error) {
	withUnit := text
	if strings.Trim(text, "0123456789") == "" {
		withUnit += "ms"
	}
	span, err := time.ParseDuration(withUnit)
	if err != nil || span < 0 || span > 1000*time.Hour {
		return 0, fmt.Errorf("%q is not a time; write whole milliseconds, like 200, or a unit, like 0.2s", text)
	}
	return span, nil
}

// LimitSetters returns, by the name of each limit, the function that reads it into limits.
func LimitSetters(limits *player.Limits) map[string]func(string) error {
	return setters{
		"tc": func(text string) (err error) {
			limits.TimeControl, err = player.ParseTimeControl(text)
			return err
		},
		"movetime": func(text string) (err error) {
			limits.MoveTime, err = ParseTime(text)
			if err == nil && limits.MoveTime < time.Millisecond {
				return errors.New("it must be at least 1 ms")
			}
			return err
		},
		"nodes": whole(&limits.Nodes, 1, 1e15),
		"depth": whole(&limits.Depth, 1, 1000),
	}
}

// ParseOption reads NAME=VALUE, or the bare name of a button.
func ParseOption(text string) (player.Option, error) {
	name, value, _ := strings.Cut(text, "=")
	if strings.TrimSpace(name) == "" || strings.ContainsFunc(text, unicode.IsControl) {
		return player.Option{}, fmt.Errorf("write the option %q as NAME=VALUE, on one line", text)
	}
	return player.Option{Name: strings.TrimSpace(name), Value: strings.TrimSpace(value)}, nil
}

// spacedKey finds keys set apart by spaces, as other runners have them. They would pass for
// arguments of the command.
var spacedKey = regexp.MustCompile(`[^, ] +((?:cmd|name|proto|dir|tc|option\.\w+)=)`)

// ParseEngine reads a description such as "cmd=./old,name=old,option.Hash=64".
func ParseEngine(text string) (spec player.Spec, err error) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return spec, errors.New("it holds a control character")
	}
	if key := spacedKey.FindStringSubmatch(text); key != nil {
		return spec, fmt.Errorf("separate the keys with commas, as in ,%s", key[1])
	}
	list, err := pairs(text, "cmd")
	if err != nil {
		return spec, err
	}
	var plain []pair
	for _, p := range list {
		if prefix, name, _ := strings.Cut(p.key, "."); !strings.EqualFold(prefix, "option") {
			plain = append(plain, p)
		} else if option, err := ParseOption(name + "=" + p.value); err == nil {
			spec.Options = append(spec.Options, option)
		} else {
			return spec, errors.New("write an option as option.NAME=VALUE")
		}
	}
	keys := setters(LimitSetters(&spec.Limits))
	keys["cmd"], keys["name"], keys["dir"] = nonEmpty(&spec.Command), nonEmpty(&spec.Name), nonEmpty(&spec.Dir)
	keys["option.NAME"] = nil // only for the list of choices
	keys["proto"] = func(text string) error {
		protocols := map[string]player.Protocol{"uci": player.UCI, "xboard": player.XBoard, "cecp": player.XBoard}
		spec.Protocol = protocols[strings.ToLower(text)]
		if spec.Protocol == "" {
			return fmt.Errorf("unknown protocol %q; choose uci or xboard", text)
		}
		return nil
	}
	err = keys.apply(plain)
	spec.Name = tidyName(spec.Name)
	return spec, err
}

// ParseFormat reads the name of a Format.
func ParseFormat(text string) (Format, error) {
	format := Format(strings.Replace(strings.ToLower(text), "roundrobin", string(RoundRobin), 1))
	if format != RoundRobin && format != Gauntlet {
		return "", fmt.Errorf("choose %s or %s", RoundRobin, Gauntlet)
	}
	return format, nil
}

// ParseShard reads I/N.
func ParseShard(text string) (shard Shard, err error) {
	index, count, _ := strings.Cut(text, "/")
	if whole(&shard.Count, 1, maxGames)(count) != nil || whole(&shard.Index, 1, shard.Count)(index) != nil {
		return shard, errors.New("write I/N, with I from 1 to N")
	}
	return shard, nil
}

// ParseSPRT reads "elo0=0,elo1=5,alpha=0.05,beta=0.05,model=logistic", or just "0,5".
func ParseSPRT(text string) (*stats.Test, error) {
	test, model := &stats.Test{Alpha: 0.05, Beta: 0.05}, string(stats.Logistic)
	err := setters{
		"elo0": decimal(&test.Elo0), "elo1": decimal(&test.Elo1), "alpha": decimal(&test.Alpha), "beta": decimal(&test.Beta),
		"model": nonEmpty(&model),
	}.parse(strings.Trim(text, "[]"), "elo0", "elo1", "alpha", "beta")
	test.Model = stats.Model(strings.Replace(strings.ToLower(model), "ized", "ised", 1))
	return test, cmp.Or(err, test.Validate())
}

// ParseResign reads "score=1000,moves=4", or "off".
func ParseResign(text string) (ScoreRule, error) { return parseRule(text, defaultResign, 1) }

// ParseDraw reads "score=10,moves=8,after=40", or "off".
func ParseDraw(text string) (ScoreRule, error) { return parseRule(text, defaultDraw, 0) }

func parseRule(text string, rule ScoreRule, leastScore int) (ScoreRule, error) {
	if strings.EqualFold(text, "off") {
		return ScoreRule{}, nil
	}
	err := setters{
		"score": whole(&rule.Score, leastScore, maxScore),
		"moves": whole(&rule.Moves, 1, maxMovesLimit),
		"after": whole(&rule.After, 0, maxMovesLimit),
	}.parse(text, "score", "moves", "after")
	return rule, err
}
