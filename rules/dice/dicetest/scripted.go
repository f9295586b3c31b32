// Package dicetest provides a scripted dice.Roller for tests.
package dicetest

import (
	"fmt"
	"sync"
)

// ScriptedRoller returns the faces given to SetFaces. When none remain it returns 6 for a d6 and 1 for any other die,
// which trigger the fewest game events.
type ScriptedRoller struct {
	mu    sync.Mutex
	faces []int
}

// SetFaces replaces the queue of faces to return.
func (r *ScriptedRoller) SetFaces(faces ...int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.faces = faces
}

// UnusedFaces returns the queued faces that have not been rolled.
func (r *ScriptedRoller) UnusedFaces() []int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.faces
}

// Roll returns the next queued face. It panics if the face exceeds sides.
func (r *ScriptedRoller) Roll(sides int) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.faces) == 0 {
		if sides == 6 {
			return 6
		}
		return 1
	}
	face := r.faces[0]
	r.faces = r.faces[1:]
	if face > sides {
		panic(fmt.Sprintf("scripted face is %d, expected at most %d", face, sides))
	}
	return face
}
