package networks

// A browser fetches each network when it is needed. The program sets these before any search.
var (
	Names []string
	Read  func(name string) ([]byte, error)
)
