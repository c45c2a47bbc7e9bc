package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestServePrintsItsAddressAndStopsCleanly(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	printed, out := io.Pipe()
	exit := make(chan int)
	go func() {
		code := run(ctx, []string{"serve", "--addr", ":0"}, streams{out: out, err: out})
		_ = out.Close()
		exit <- code
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:[1-9]\d*/\n$`).MatchString(line) {
		t.Fatalf("it printed %q", line)
	}
	url := strings.TrimSpace(line)
	if response, err := http.Get(url); err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
		t.Errorf("%v, %v", response, err)
	}
	if code, _, stderr := invoke(t, "", "serve", "--addr", strings.Trim(url, "htp:/")); code != exitFailure || !strings.Contains(stderr, "--addr") {
		t.Errorf("on a port in use: exit %d, %s", code, stderr)
	}
	stop()
	if <-exit != 0 {
		t.Error("it did not exit with 0")
	}
}

func TestPlay(t *testing.T) {
	code, stdout, stderr := invoke(t, "e2e4\n", "play", "--variant", "chess", "--level", "1")
	if code != 0 || stderr != "" || !strings.Contains(stdout, "Black plays") || strings.Contains(stdout, "\x1b") {
		t.Errorf("exit %d\n%s%s", code, stdout, stderr)
	}
}
