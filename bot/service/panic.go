package service

import (
	"fmt"
	"runtime/debug"
)

// RecoverPanic calls work and returns a panic as an error with its stack trace.
func RecoverPanic(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
