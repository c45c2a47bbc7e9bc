package player

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"oddboard/bench/child"
	"oddboard/protocol/dialect"
)

func (c *cecp) greet(ctx context.Context) (err error) {
	if c.notation, err = dialect.Find(c.variant.Name()); err != nil {
		return fmt.Errorf("speaks CECP, but %w", err)
	}
	if err := c.negotiate(ctx); err != nil {
		return err
	}
	if c.spec.Limits.Nodes > 0 && c.features["nps"] == "0" {
		return errors.New("cannot limit its nodes over CECP: it has no nps command")
	}
	settings, err := c.settings()
	if err != nil {
		return err
	}
	if err := c.send(settings...); err != nil {
		return err
	}
	if err := c.checkVariant(ctx); err != nil {
		return err
	}
	return c.obey(ctx, c.refusal, c.newCommands()...)
}

// featureTime is how long the protocol waits for features, unless the engine sends done=0.
const featureTime = 2 * time.Second

func (c *cecp) negotiate(ctx context.Context) error {
	c.features = map[string]string{}
	hear := func(line string) (bool, error) {
		err := c.send(c.noteFeatures(line)...)
		return c.has("done"), err
	}
	_, err := c.exchange(ctx, featureTime, []string{"xboard", "protover 2"}, hear)
	switch {
	case !errors.Is(err, child.ErrTimeout):
		return err
	case c.features["done"] == "0":
		return c.await(ctx, "feature done=1", nil, hear)
	case len(c.features) > 0:
		return nil
	}
	// It knows only version 1, is slow to start, or speaks something else. A move settles which.
	err = c.await(ctx, "feature or move", append([]string{"new"}, quickMove...), func(line string) (bool, error) {
		_, err := hear(line)
		return endsSearch(line), err
	})
	if errors.Is(err, child.ErrTimeout) {
		return fmt.Errorf("%w; if it speaks UCI, leave out proto=xboard", err)
	}
	return err
}

// quickMove makes an engine move at once, whichever of these limits it heeds.
var quickMove = []string{"sd 1", "time 100", "otim 100", "go"}

var featureSyntax = regexp.MustCompile(`(\w+)=(?:"([^"]*)"|(\S*))`)

// understood are the features that are accepted. Among the rejected is san: moves go as coordinates.
var understood = strings.Fields("ping setboard usermove time reuse variants memory smp nps option myname sigint sigterm colors debug done")

func (c *cecp) noteFeatures(line string) (answers []string) {
	if words := strings.Fields(line); len(words) == 0 || words[0] != "feature" {
		return nil
	}
	for _, parts := range featureSyntax.FindAllStringSubmatch(line, -1) {
		name, value := parts[1], parts[2]+parts[3]
		c.features[name] = value
		if option, ok := readCECPOption(value); ok && name == "option" {
			c.options.add(option)
		}
		if slices.Contains(understood, name) {
			answers = append(answers, "accepted "+name)
		} else {
			answers = append(answers, "rejected "+name)
		}
	}
	return answers
}

func (c *cecp) has(feature string) bool { return c.features[feature] == "1" }

var (
	cecpOptionSyntax = regexp.MustCompile(`^(.+?) -(button|save|reset|check|string|file|path|spin|slider|combo)\b(.*)`)
	cecpOptionKinds  = map[string]optionKind{"save": buttonOption, "reset": buttonOption, "file": stringOption, "path": stringOption, "slider": spinOption}
)

// readCECPOption reads a declaration such as "Resign -check 0".
func readCECPOption(text string) (option declaration, ok bool) {
	parts := cecpOptionSyntax.FindStringSubmatch(text)
	if parts == nil {
		return option, false
	}
	option = declaration{name: parts[1], kind: cmp.Or(cecpOptionKinds[parts[2]], optionKind(parts[2])), initial: strings.TrimSpace(parts[3])}
	if numbers := strings.Fields(parts[3]); option.kind == spinOption && len(numbers) == 3 {
		option.initial, option.least, option.most = numbers[0], numbers[1], numbers[2]
	}
	if option.kind == comboOption {
		for choice := range strings.SplitSeq(parts[3], "///") {
			option.choices = append(option.choices, strings.TrimPrefix(strings.TrimSpace(choice), "*"))
		}
	}
	return option, true
}

// settings returns the commands that set the terms and the user's options.
func (c *cecp) settings() ([]string, error) {
	var commands []string
	for _, standard := range []struct{ feature, command, option, initial string }{{"memory", "memory", Hash, "16"}, {"smp", "cores", Threads, "1"}} {
		if !c.has(standard.feature) {
			continue
		}
		// An engine that asks for these may not be ready until it has them: Fairy-Max crashes.
		commands = append(commands, standard.command+" "+standard.initial)
		if _, declared := c.options.find(standard.option); !declared {
			c.options.add(declaration{name: standard.option, kind: spinOption, initial: standard.initial, least: "1", most: "1048576", command: standard.command})
		}
	}
	_, given := c.spec.Value(variantFile)
	if option, takes := c.options.find(variantFile); takes && !given && c.variant.Rules().DefinitionPath != "" {
		commands = append(commands, "option "+option.name+"="+c.variant.Rules().DefinitionPath)
	}
	for _, want := range c.wanted() {
		command, err := c.setting(want)
		if err != nil {
			return nil, err
		}
		commands = append(commands, command)
	}
	return commands, nil
}

func (c *cecp) setting(want Option) (string, error) {
	option, declared := c.options.find(want.Name)
	if !declared {
		return "", fmt.Errorf("has no option %q", want.Name)
	}
	value, err := option.accept(want.Value)
	switch {
	case option.command != "":
		return option.command + " " + value, err
	case option.kind == buttonOption:
		return "option " + option.name, err
	case option.kind == checkOption:
		value = map[string]string{"true": "1", "false": "0"}[value]
	}
	return "option " + option.name + "=" + value, err
}

// checkVariant also takes a game that is not listed, if the engine answers its name by defining
// it: engines hide those that would crash XBoard.
func (c *cecp) checkVariant(ctx context.Context) error {
	name, listed := c.notation.Name(), cmp.Or(c.features["variants"], "normal")
	if slices.Contains(strings.Split(strings.ReplaceAll(listed, " ", ""), ","), name) {
		return nil
	}
	var defined bool
	board := " " + strings.Fields(c.notation.FEN(c.notation.Start()))[0]
	err := c.obey(ctx, func(line string) error {
		defined = defined || strings.HasPrefix(line, "setup ") && strings.Contains(line, board)
		return c.refusal(line)
	}, "new", "variant "+name)
	if !defined {
		return cmp.Or(ctx.Err(), errors.Join(fmt.Errorf("does not play %s: its variants feature does not list it", c.variant.Name()), onlyRefusal(ctx, err)))
	}
	return err
}

// audition is also the only way to hear out an engine without ping.
func (c *cecp) audition(ctx context.Context) (searched bool, err error) {
	if len(c.spec.Options) == 0 && c.has("ping") {
		return false, nil
	}
	err = c.await(ctx, "move", append(c.newCommands(), quickMove...), func(line string) (bool, error) {
		return endsSearch(line), c.refusal(line)
	})
	return true, onlyRefusal(ctx, err)
}
