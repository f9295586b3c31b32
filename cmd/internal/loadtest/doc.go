// Package loadtest benchmarks the built forestdeep program under load, against a fake Discord server on loopback.
// It has only test files, which require Linux. See docs/speed.md for the commands and the results.
package loadtest
