package memory

func physical() uint64 { return unlimited }

// try makes no trial, since WebAssembly would never give that back.
func try(int) error { return nil }
