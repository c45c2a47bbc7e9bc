package networks

import (
	"bytes"
	"testing"
)

func TestEveryNetworkUnpacksAsItWas(t *testing.T) {
	for _, name := range Names {
		file, err := Read(name)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := Unpack(Pack(file)); err != nil || !bytes.Equal(again, file) {
			t.Errorf("%s differs: %v", name, err)
		}
	}
	for _, damaged := range []string{"", "<!doctype html>", "\x01\x00\x00\x00\x00\x00\x00\x00"} {
		if _, err := Unpack([]byte(damaged)); err == nil {
			t.Errorf("%q is unpacked", damaged)
		}
	}
}
