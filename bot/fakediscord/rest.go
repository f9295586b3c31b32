package fakediscord

import (
	"net/http"
	"strings"
)

// An endpoint handles a REST request with Server.mu held. Returning nil, nil produces status 204.
type endpoint func(*request) (any, *apiError)

// newRouter returns the server's HTTP handler, with middleware applied to every route except the gateway.
func (s *Server) newRouter(middleware func(http.Handler) http.Handler) http.Handler {
	const originalPath = "/webhooks/{app}/{token}/messages/@original"
	commandsPath := "/applications/" + applicationID + "/commands"
	endpoints := map[string]endpoint{
		"GET /gateway":                                s.handleGetGateway,
		"GET /gateway/bot":                            s.requireToken(s.handleGetGateway),
		"GET /applications/@me":                       s.requireToken(s.handleGetApplication),
		"GET /oauth2/applications/@me":                s.requireToken(s.handleGetApplication),
		"PUT " + commandsPath:                         s.requireToken(s.handleOverwriteCommands),
		"GET " + commandsPath:                         s.requireToken(s.handleListCommands),
		"GET /channels/{channel}":                     s.newChannelEndpoint((*Channel).handleGet),
		"PATCH /channels/{channel}":                   s.newChannelEndpoint((*Channel).handleModify),
		"POST /channels/{channel}/messages":           s.newChannelEndpoint((*Channel).handleCreateMessage),
		"GET /channels/{channel}/messages":            s.newChannelEndpoint((*Channel).handleListMessages),
		"PATCH /channels/{channel}/messages/{id}":     s.newChannelEndpoint((*Channel).handleEditMessage),
		"POST /interactions/{id}/{token}/callback":    s.handleCallback,
		"POST /webhooks/{app}/{token}":                s.newWebhookEndpoint((*Interaction).createFollowUp),
		"GET " + originalPath:                         s.newWebhookEndpoint((*Interaction).getOriginal),
		"PATCH " + originalPath:                       s.newWebhookEndpoint((*Interaction).editOriginal),
		"PATCH /webhooks/{app}/{token}/messages/{id}": s.handleEditResponse,
		"DELETE " + originalPath:                      s.newWebhookEndpoint((*Interaction).deleteOriginal),
		"/":                                           handleUnknownRoute,
	}
	api := http.NewServeMux()
	for pattern, handle := range endpoints {
		api.Handle(pattern, s.newEndpointHandler(handle))
	}
	mux := http.NewServeMux()
	mux.Handle("/", s.newEndpointHandler(handleUnknownRoute))
	mux.Handle("/api/v9/", middleware(http.StripPrefix("/api/v9", api)))
	mux.Handle("/api/v10/", middleware(http.StripPrefix("/api/v10", api)))
	mux.Handle("GET /attachments/{id}/{name}", middleware(http.HandlerFunc(s.serveAttachment)))
	mux.HandleFunc("GET /gateway", s.serveGateway)
	mux.HandleFunc("GET /gateway/{$}", s.serveGateway)
	return mux
}

// newEndpointHandler adapts handle to http.Handler and records the violations that it returns.
func (s *Server) newEndpointHandler(handle endpoint) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var body any
		parsed, apiErr := readRequest(w, r)
		s.updateState(func() {
			if apiErr == nil {
				body, apiErr = handle(parsed)
			}
			if apiErr != nil && apiErr.isViolation {
				s.recordViolation("%s %s: %s", r.Method, r.URL.Path, apiErr.Message)
			}
		})
		s.setDateHeader(w.Header())
		switch {
		case apiErr != nil:
			writeJSON(w, apiErr.status, apiErr)
		case body == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			writeJSON(w, http.StatusOK, body)
		}
	})
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	encoded, err := encodeJSON(body)
	if err != nil {
		http.Error(w, "encode response: "+err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(encoded) // fails only if the client has disconnected
}

func (s *Server) requireToken(next endpoint) endpoint {
	return func(r *request) (any, *apiError) {
		if token, ok := strings.CutPrefix(r.Header.Get("Authorization"), "Bot "); !ok || token != s.token {
			return nil, errUnauthorized
		}
		return next(r)
	}
}

func handleUnknownRoute(*request) (any, *apiError) {
	return nil, newViolation(http.StatusNotFound, 0, "unknown route")
}
