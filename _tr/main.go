package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"runtime/pprof"
	"time"

	"oddboard/eval/nnue"
	"oddboard/eval/train"
)

func main() {
	c := train.DefaultConfig()
	flag.IntVar(&c.Threads, "t", 1, "")
	flag.IntVar(&c.Epochs, "e", 1, "")
	flag.IntVar(&c.Batch, "b", 8192, "")
	flag.IntVar(&c.Hidden, "h", 64, "")
	from := flag.String("from", "", "")
	flag.Parse()
	pprof.StartCPUProfile(func() *os.File { f, _ := os.Create("/tmp/tr.prof"); return f }())
	defer pprof.StopCPUProfile()
	t0 := time.Now()
	if *from != "" {
		b, _ := os.ReadFile(*from)
		c.Start, _ = nnue.Decode(b)
	}
	d, err := train.ReadData(context.Background(), flag.Args(), os.Stdout)
	if err != nil {
		panic(err)
	}
	fmt.Println("read", time.Since(t0))
	_, _, err = train.Network(context.Background(), c, d, os.Stdout)
	fmt.Println(time.Since(t0), err)
}
