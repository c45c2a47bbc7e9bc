package meggido

import (
	"testing"

	"oddboard/engine/rules/rulestest"
)

func TestProperties(t *testing.T) {
	rulestest.Properties(t, Variant, Variant.StartFEN, 3, 300)
}

func BenchmarkPerft(b *testing.B) { rulestest.BenchmarkPerft(b, Variant, 3) }
