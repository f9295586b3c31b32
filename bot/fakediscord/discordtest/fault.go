// Package discordtest injects faults into a fakediscord.Server. Only tests may import it.
package discordtest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"sync/atomic"

	"forestdeep/bot/fakediscord"
)

// Fault describes how the REST requests that match Route fail.
type Fault struct {
	Route         string // regular expression matched against "METHOD /path"
	SkipCount     int    // number of matching requests that succeed before the first failure
	FailureCount  int    // number of requests that fail; 0 means 1
	AfterHandling bool   // the server handles the request, and only its response is replaced
	Hang          bool   // the response is withheld until the client cancels the request
	Status        int    // HTTP status of the response; 0 resets the connection
	Body          string
}

// InjectFault replaces the REST interceptor of server with one that applies fault.
// It returns a counter of the requests that match fault.Route.
func InjectFault(server *fakediscord.Server, fault Fault) (requestCount *atomic.Int64) {
	requestCount = new(atomic.Int64)
	route := regexp.MustCompile(fault.Route)
	handler := server.NewDirectHandler()
	server.InterceptREST(func(w http.ResponseWriter, r *http.Request) bool {
		if !route.MatchString(r.Method + " " + r.URL.Path) {
			return false
		}
		failureNumber := int(requestCount.Add(1)) - fault.SkipCount
		if failureNumber < 1 || failureNumber > max(fault.FailureCount, 1) {
			return false
		}
		if fault.AfterHandling {
			handler.ServeHTTP(httptest.NewRecorder(), r)
		}
		if fault.Hang {
			// net/http detects a client disconnect only after the body has been read.
			_, _ = io.Copy(io.Discard, r.Body)
			<-r.Context().Done()
		}
		if fault.Status == 0 {
			panic(http.ErrAbortHandler)
		}
		w.WriteHeader(fault.Status)
		_, _ = io.WriteString(w, fault.Body)
		return true
	})
	return requestCount
}
