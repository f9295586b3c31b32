package raster

// must panics if err is not nil. It is for embedded assets and constants, where an error is a programming error.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
