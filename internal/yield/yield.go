//go:build !js

package yield

// IfDue does nothing where goroutines are preempted.
func IfDue() {}
