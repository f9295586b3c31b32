package command

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"forestdeep/bot/playerview"
	"forestdeep/rules"
)

// Options is a read-only set of option values, from a slash command, a custom ID or a modal.
type Options struct{ values map[string]string }

// String returns the value of name, or "".
func (o Options) String(name string) string { return o.values[name] }

// Has reports whether name has a value.
func (o Options) Has(name string) bool { return o.values[name] != "" }

// HasAny reports whether any of options has a value.
func (o Options) HasAny(options ...Option) bool {
	return slices.ContainsFunc(options, func(option Option) bool { return o.Has(option.Name) })
}

// Int returns the value of name, or nil if it is absent.
func (o Options) Int(name string) *int {
	value, err := strconv.Atoi(o.values[name])
	if err != nil {
		return nil
	}
	return &value
}

// IntOr returns the value of name, or fallback if it is absent.
func (o Options) IntOr(name string, fallback int) int { return *cmp.Or(o.Int(name), &fallback) }

// BoolOr returns the value of name, or fallback if it is absent.
func (o Options) BoolOr(name string, fallback bool) bool {
	if !o.Has(name) {
		return fallback
	}
	return o.values[name] == "true"
}

// GroupID returns the group whose message held the clicked button, or zero.
func (o Options) GroupID() rules.GroupID { return rules.GroupID(o.IntOr(playerview.GroupOption, 0)) }

// with returns a copy of o in which name has value.
func (o Options) with(name, value string) Options {
	values := maps.Clone(o.values)
	values[name] = value
	return Options{values}
}
