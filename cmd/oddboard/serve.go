package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"oddboard/bench/match"
	"oddboard/bench/match/player"
	"oddboard/protocol/table"
	"oddboard/protocol/web"
)

const maxSearches = 256

var serveCommand = command{
	name:    "serve",
	summary: "Play and analyse every game in a browser, alone or in rooms with friends.",
	examples: []string{"oddboard serve", "oddboard serve --addr 127.0.0.1:0", "oddboard serve --addr 0.0.0.0:8036   # open to the network",
		"oddboard serve --origin https://chess.example.org --data rooms   # behind a proxy"},
	define: func(flags *pflag.FlagSet) action {
		addr := flags.String("addr", "127.0.0.1:8036", "listen on `HOST:PORT`; with no host, on loopback, and with port 0, on any free one")
		searches := flags.Int("searches", 4, "run at most `N` searches at once")
		data := flags.String("data", "", "keep rooms in this `FOLDER` (default: oddboard/rooms in your folder of settings)")
		var origin *url.URL
		flags.Func("origin", "the `URL` at which a proxy offers the server, such as https://chess.example.org", func(text string) (err error) {
			origin, err = parseOrigin(text)
			return err
		})
		manner := mannerFlags(flags)
		return func(ctx context.Context, _ []string, std streams) error {
			host, port, err := net.SplitHostPort(*addr)
			if err != nil {
				return usagef("--addr %q is not HOST:PORT, as in 127.0.0.1:8036", *addr)
			}
			if *searches < 1 || *searches > maxSearches {
				return usagef("--searches is %d, but must be from 1 to %d", *searches, maxSearches)
			}
			if host == "" {
				host = "127.0.0.1"
			}
			listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port))
			if err != nil {
				return fmt.Errorf("%w; choose another address with --addr", err)
			}
			bound := listener.Addr().(*net.TCPAddr)
			if !bound.IP.IsLoopback() {
				fmt.Fprintln(std.err, "oddboard: anyone who can reach this address can use the engine and make rooms")
			}
			if bound.IP.IsUnspecified() {
				host = "localhost"
			}
			fmt.Fprintf(std.out, "http://%s/\n", net.JoinHostPort(host, strconv.Itoa(bound.Port)))
			if isTerminal(std.err) {
				fmt.Fprintln(std.err, "Open that in a browser. Ctrl-C stops the server, and the browser keeps your games.")
			}
			if settings, err := os.UserConfigDir(); *data == "" && err == nil { // without one, only rooms are refused
				*data = filepath.Join(settings, "oddboard", "rooms")
			}
			return web.Serve(ctx, listener, web.Config{
				NewEngine: newEngine, Searches: *searches, Manner: manner(), HostName: host, Origin: origin,
				Data: *data, Log: func(err error) { fmt.Fprintln(std.err, "oddboard:", err) },
			})
		}
	},
}

// parseOrigin returns an origin as browsers write it.
func parseOrigin(text string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSuffix(strings.ToLower(text), "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.Scheme+"://"+u.Host != u.String() {
		return nil, errors.New("write a scheme and a host, with no path, as in https://chess.example.org")
	}
	u.Host = strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
	return u, nil
}

// mannerFlags defines the flags that both boards have.
func mannerFlags(flags *pflag.FlagSet) func() table.Manner {
	limits := player.Limits{MoveTime: table.DefaultMoveTime}
	flags.Func("movetime", fmt.Sprintf("the longest `TIME` for a hint, or for the engine's move with no clock (default %v)", limits.MoveTime),
		match.LimitSetters(&limits)["movetime"])
	enterprise := flags.Bool("enterprise", true, "have the engine seek a fight among several rivals; --enterprise=false is stronger, and slow to end a game")
	return func() table.Manner { return table.Manner{MoveTime: limits.MoveTime, Cautious: !*enterprise} }
}
