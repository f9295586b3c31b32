package forest

import "fmt"

// A problem is an error in whole sentences, fit to show a GM as it is.
type problem string

func (p problem) Error() string { return string(p) }

func problemf(format string, args ...any) error { return problem(fmt.Sprintf(format, args...)) }
