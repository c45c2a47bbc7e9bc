package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEachWayToSave(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "file")
	check := func(name string, _ []byte) error { return CheckNew(name) }
	for i, step := range []struct {
		save          func(string, []byte) error
		content, want string
		err           error
	}{
		{check, "", "", nil},
		{Create, "a", "a", nil},
		{Create, "b", "a", fs.ErrExist},
		{check, "", "a", fs.ErrExist},
		{Append, "c", "ac", nil},
		{Write, "d", "d", nil},
	} {
		err := step.save(name, []byte(step.content))
		got, _ := os.ReadFile(name)
		files, _ := os.ReadDir(dir)
		if !errors.Is(err, step.err) || string(got) != step.want || len(files) != min(len(step.want), 1) {
			t.Errorf("step %d: %v, with %q in the file and %v in its folder", i, err, got, files)
		}
	}
}

func TestAnErrorNamesTheFileAndNotItsDraft(t *testing.T) {
	name := filepath.Join(t.TempDir(), "missing", "file")
	for _, err := range []error{Write(name, nil), Create(name, nil), Append(name, nil), CheckNew(name)} {
		if !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), name+": ") {
			t.Error(err)
		}
	}
}
