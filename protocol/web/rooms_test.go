package web

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"oddboard/internal/testtool"
)

// browser asks as a page at some address would.
type browser struct {
	testing.TB
	url    string
	client *http.Client
}

type madeRoom struct {
	Room   string
	Tokens []string
}

type heard struct {
	Game *struct {
		PGN, End string
		Actor    int
		Nodes    []struct{ ID string }
	}
	Position struct {
		Ply     int
		Choices []struct{ Move string }
	}
	Origin, Error string
}

func (b browser) post(route string, request map[string]any, answer any) (status int) {
	b.Helper()
	body, _ := json.Marshal(request)
	r, _ := http.NewRequestWithContext(b.Context(), http.MethodPost, b.url+"/api/"+route, strings.NewReader(string(body)))
	r.Header.Set("Origin", b.url)
	response, err := b.client.Do(r)
	if err != nil {
		b.Error(err)
		return 0
	}
	defer func() { _ = response.Body.Close() }()
	if err := json.NewDecoder(response.Body).Decode(answer); err != nil {
		b.Errorf("%s: %v", route, err)
	}
	return response.StatusCode
}

func (b browser) makeRoom(variant string, players int) (made madeRoom) {
	b.Helper()
	if status := b.post("room/new", map[string]any{"variant": variant, "levels": make([]int, players), "clock": "60"}, &made); status != http.StatusOK {
		b.Fatalf("no room: %d", status)
	}
	return made
}

func (b browser) follow(room, token string) *websocket.Conn {
	b.Helper()
	conn, _, err := websocket.Dial(b.Context(), b.url+"/api/room/follow", &websocket.DialOptions{HTTPClient: b.client, HTTPHeader: http.Header{"Origin": {b.url}}})
	if err == nil {
		conn.SetReadLimit(-1)
		b.Cleanup(func() { _ = conn.CloseNow() })
		err = wsjson.Write(b.Context(), conn, map[string]string{"room": room, "token": token})
	}
	if err != nil {
		b.Fatal(err)
	}
	return conn
}

// hear returns the next message that has a game or an error, with its text.
func (b browser) hear(conn *websocket.Conn) (news heard, text string) {
	ctx, cancel := context.WithTimeout(b.Context(), time.Minute)
	defer cancel()
	for news.Game == nil && news.Error == "" {
		_, message, err := conn.Read(ctx)
		if text = string(message); err != nil || json.Unmarshal(message, &news) != nil {
			news.Error = fmt.Sprint(err, text)
		}
	}
	return news, text
}

// playInARoom checks what any way to a server must allow.
func playInARoom(b browser) heard {
	made := b.makeRoom("chess", 2)
	seats := []*websocket.Conn{b.follow(made.Room, made.Tokens[0]), b.follow(made.Room, made.Tokens[1]), b.follow(made.Room, "")}
	var news heard
	for ply, move := range []string{"e4", "e5", "Nf3", ""} {
		for _, conn := range seats {
			var text string
			news, text = b.hear(conn)
			if news.Error != "" || news.Position.Ply != ply || len(news.Game.Nodes) > 2 || strings.Contains(text, made.Tokens[0]) || strings.Contains(text, made.Tokens[1]) {
				b.Fatalf("at ply %d: %s %s", ply, news.Error, text)
			}
		}
		if request := (map[string]any{"room": made.Room, "token": made.Tokens[ply%2], "at": news.Game.End, "move": move}); move != "" {
			b.post("room/move", request, new(any))
		}
	}
	if refused, _ := b.hear(b.follow(made.Room, made.Room)); !strings.Contains(refused.Error, "no seat") {
		b.Errorf("a wrong token gets %+v", refused)
	}
	for _, route := range []string{"hint", "analyse", "assess", "review", "reply"} {
		var refused struct{ Error string }
		if b.post(route, map[string]any{"game": news.Game.PGN, "lines": 1, "plies": []int{3}}, &refused); !strings.Contains(refused.Error, "no advice") {
			b.Errorf("%s: %q", route, refused.Error)
		}
	}
	return news
}

func roomConfig(t testing.TB) Config {
	config := testConfig()
	config.Data, config.Log = t.TempDir(), func(err error) { t.Error(err) }
	return config
}

func TestARoomPushesItsMovesAndNoToken(t *testing.T) {
	url := testServer(t, roomConfig(t))
	playInARoom(browser{t, url, http.DefaultClient})
	foreign := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"http://elsewhere.test"}}}
	if _, response, err := websocket.Dial(t.Context(), url+"/api/room/follow", foreign); err == nil || response.StatusCode != http.StatusForbidden {
		t.Errorf("another site's page gets %v", err)
	}
}

// It uses the manual's own lines. The proxy listens on a file, which the client takes for the origin's address.
func TestRoomsWorkBehindNginx(t *testing.T) {
	nginx, folder := testtool.Program(t, "nginx"), t.TempDir()
	const origin = "https://example.com" // which the certificate of httptest names
	config := roomConfig(t)
	config.Origin, _ = url.Parse(origin)
	behind := testServer(t, config)

	model := httptest.NewTLSServer(nil)
	model.Close()
	key, _ := x509.MarshalPKCS8PrivateKey(model.TLS.Certificates[0].PrivateKey)
	manual, _ := os.ReadFile("../../docs/sharing.md")
	location := regexp.MustCompile(`(?s)location / \{.*?\}`).Find(manual)
	socket := filepath.Join(folder, "proxy")
	for name, content := range map[string][]byte{
		"both.pem": slices.Concat(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: model.Certificate().Raw}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})),
		"nginx.conf": fmt.Appendf(nil, `daemon off; master_process off; pid pid; events {} http { access_log off;
			client_body_temp_path a; proxy_temp_path b; fastcgi_temp_path c; uwsgi_temp_path d; scgi_temp_path e;
			server { listen unix:%s ssl; ssl_certificate both.pem; ssl_certificate_key both.pem; %s } }`, socket, strings.Replace(string(location), "http://127.0.0.1:8036", behind, 1)),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	proxy := exec.CommandContext(t.Context(), nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr")
	proxy.Stderr, proxy.Cancel = t.Output(), func() error { return proxy.Process.Signal(syscall.SIGTERM) }
	if err := proxy.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = proxy.Wait() })

	roots := x509.NewCertPool()
	roots.AddCert(model.Certificate())
	dial := func(ctx context.Context, _, _ string) (conn net.Conn, err error) {
		for range 3000 { // until it listens
			if conn, err = new(net.Dialer).DialContext(ctx, "unix", socket); err == nil {
				break
			}
			time.Sleep(10 * time.Millisecond)
		}
		return conn, err
	}
	client := &http.Client{Transport: &http.Transport{DialContext: dial, TLSClientConfig: &tls.Config{RootCAs: roots}}}
	if news := playInARoom(browser{t, origin, client}); news.Origin != origin {
		t.Errorf("links would lead to %q", news.Origin)
	}
	if status := (browser{t, "https://www.example.com", client}).post("room/new", nil, new(any)); status != http.StatusForbidden {
		t.Errorf("another origin gets %d", status)
	}
}

// BenchmarkRooms plays in 200 rooms at once, each with a spectator and a move a second. It times each move
// from its sending until the last page has it, and fails if one is lost. An iteration is a move in every room.
func BenchmarkRooms(b *testing.B) {
	const rooms = 200
	page := browser{b, testServer(b, roomConfig(b)), &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: rooms}}}
	type game struct {
		madeRoom
		pages []*websocket.Conn
		last  heard
	}
	games := make([]game, rooms)
	for i := range games {
		g, variant := &games[i], []string{"vesquj", "meggido", "shogi", "fivequarters"}[i%4]
		g.madeRoom = page.makeRoom(variant, 2+i%4/3*2)
		for _, token := range append(g.Tokens, "") {
			g.pages = append(g.pages, page.follow(g.Room, token))
			g.last, _ = page.hear(g.pages[len(g.pages)-1])
		}
	}
	var mu sync.Mutex
	var delays []time.Duration
	for ply := 0; b.Loop(); ply++ {
		var round sync.WaitGroup
		for i := range games {
			g := &games[i]
			round.Go(func() {
				time.Sleep(time.Duration(i) * time.Second / rooms)
				choices := g.last.Position.Choices
				if len(choices) == 0 {
					return // the game is over
				}
				sent, request := time.Now(), map[string]any{"room": g.Room, "at": g.last.Game.End, "move": choices[(i+7*ply)%len(choices)].Move, "confirmed": true}
				request["token"] = g.Tokens[g.last.Game.Actor]
				page.post("room/move", request, new(any))
				for _, conn := range g.pages {
					if g.last, _ = page.hear(conn); g.last.Position.Ply != ply+1 {
						b.Errorf("room %d has ply %d after %d moves: %s", i, g.last.Position.Ply, ply+1, g.last.Error)
					}
				}
				mu.Lock()
				defer mu.Unlock()
				delays = append(delays, time.Since(sent))
			})
		}
		round.Wait()
	}
	slices.Sort(delays)
	b.ReportMetric(float64(len(delays)), "moves")
	for name, share := range map[string]int{"median-ms": 50, "p99-ms": 99, "worst-ms": 100} {
		b.ReportMetric(delays[(len(delays)-1)*share/100].Seconds()*1000, name)
	}
}
