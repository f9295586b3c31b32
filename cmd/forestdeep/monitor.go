package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/rs/zerolog"

	"forestdeep/bot/discord/client"
	"forestdeep/store"
)

// monitor serves the health check and the Prometheus metrics.
type monitor struct {
	registry *prometheus.Registry
	database *store.Store
	conn     atomic.Pointer[client.Conn] // nil until the gateway is connected
}

func newMonitor(database *store.Store) *monitor {
	m := &monitor{registry: prometheus.NewRegistry(), database: database}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	factory := promauto.With(m.registry)
	factory.NewCounterFunc(prometheus.CounterOpts{
		Name: "forestdeep_commits_total",
		Help: "Committed transactions. One may contain several actions.",
	}, func() float64 { return float64(database.Stats().Commits) })
	factory.NewCounterFunc(prometheus.CounterOpts{
		Name: "forestdeep_failed_commits_total",
		Help: "Transactions that failed.",
	}, func() float64 { return float64(database.Stats().FailedCommits) })
	factory.NewGaugeFunc(prometheus.GaugeOpts{
		Name: "forestdeep_last_backup_timestamp_seconds",
		Help: "Unix time of the last backup, or 0 if there is none.",
	}, func() float64 { return float64(max(database.Stats().LastBackup.Unix(), 0)) })
	return m
}

// listen serves /healthz and /metrics at address until stop is called. It does nothing if address is empty.
func (m *monitor) listen(address string, log zerolog.Logger) (stop func(), err error) {
	if address == "" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf(
			"cannot serve /healthz (%w): set FORESTDEEP_HTTP to a free address such as 127.0.0.1:9090", err,
		)
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /healthz", m.serveHealth)
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	server := &http.Server{
		Handler: mux, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute,
	}
	go func() { _ = server.Serve(listener) }() // returns when stop closes the server
	log.Info().Stringer("address", listener.Addr()).Msg("serving /healthz and /metrics")
	return func() { _ = server.Close() }, nil
}

func (m *monitor) serveHealth(w http.ResponseWriter, _ *http.Request) {
	gatewayErr := errors.New("not yet connected to Discord")
	if conn := m.conn.Load(); conn != nil {
		gatewayErr = conn.CheckHealth()
	}
	if err := errors.Join(gatewayErr, m.database.CheckHealth()); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	_, _ = fmt.Fprintln(w, "ok")
}
