package nnue

// Vectorised lets a test choose the kernel.
var Vectorised = &vectorised
