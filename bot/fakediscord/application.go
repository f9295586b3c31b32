package fakediscord

// BotName is the bot's username.
const BotName = "forestdeep"

var (
	applicationID = deriveID("application")
	botUser       = jsonObject{"id": applicationID, "username": BotName, "discriminator": "0", "bot": true}
)

// SetInteractionsEndpointURL sets the application's Interactions Endpoint URL. While it is not empty, no
// interaction is dispatched on the gateway. The server never sends a request to it.
func (s *Server) SetInteractionsEndpointURL(url string) {
	s.updateState(func() { s.interactionsURL = url })
}

// handleGetApplication serves GET /applications/@me.
func (s *Server) handleGetApplication(*request) (any, *apiError) {
	application := jsonObject{"id": applicationID, "name": BotName, "bot": botUser, "interactions_endpoint_url": nil}
	if s.interactionsURL != "" {
		application["interactions_endpoint_url"] = s.interactionsURL
	}
	return application, nil
}
