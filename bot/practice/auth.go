package practice

import (
	"context"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"

	"forestdeep/bot/fakediscord"
)

const (
	contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
		"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
	maxRequestBytes = 3 * fakediscord.MaxFileBytes
)

func listenOnLoopback(address string) (net.Listener, error) {
	if host, _, err := net.SplitHostPort(address); err != nil || !isLoopbackHost(host) {
		return nil, fmt.Errorf("listen address is %q, expected a loopback host and port such as 127.0.0.1:8080", address)
	}
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s; choose another port: %w", address, err)
	}
	return listener, nil
}

func isLoopbackHost(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}

// requireAccessKey sets security headers and calls next only for a request with a loopback Host, no foreign
// Origin, and key as its first path segment. The key is not a cookie, because browsers send cookies
// to every port of localhost.
func requireAccessKey(key string, next http.Handler) http.Handler {
	next = http.MaxBytesHandler(http.StripPrefix("/"+key, next), maxRequestBytes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")

		requestKey, _, hasTrailingSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		origin := r.Header.Get("Origin")
		switch {
		case !isLoopbackHost((&url.URL{Host: r.Host}).Hostname()):
			const message = "The practice table answers only at a loopback address, such as 127.0.0.1."
			http.Error(w, message, http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host:
			http.Error(w, "The practice table answers only its own page.", http.StatusForbidden)
		case subtle.ConstantTimeCompare([]byte(requestKey), []byte(key)) != 1:
			const message = "Open the whole link that was printed when the practice table started. It is new each time."
			http.Error(w, message, http.StatusForbidden)
		case !hasTrailingSlash:
			http.Redirect(w, r, "/"+key+"/", http.StatusFound)
		default:
			next.ServeHTTP(w, r)
		}
	})
}
