package fakediscord_test

import (
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/gorilla/websocket"

	"forestdeep/bot/fakediscord"
)

func TestServer_RejectsWrongToken(t *testing.T) {
	f := newFixture(t)
	session := f.newSession("wrong")
	_, err := session.GatewayBot()
	f.assertErrorContains(err, "401")
	f.assertErrorContains(session.Open(), "4004")
}

func TestServer_RetainsMessagesAcrossBotRestart(t *testing.T) {
	f := newFixture(t)
	f.runCommand("/ping", responseMessage, &responseData{Content: "before"})
	f.requireNoError(f.bot.Close())
	_, err := f.ash.RunCommandLine(f.channel, "/ping")
	f.assertErrorContains(err, fakediscord.ErrBotOffline.Error())

	f.connectBot()
	f.runCommand("/ping", responseMessage, &responseData{Content: "after"})
	f.assertVisibleTexts(f.ash, "before", "after")
}

func TestResume_RequiresSessionID(t *testing.T) {
	f := newFixture(t)
	gatewayURL, err := f.bot.Gateway()
	f.requireNoError(err)
	// Sequence number 2 is the GUILD_CREATE after READY, so there is nothing to replay.
	cases := map[string]discordgo.Event{"1": {Operation: 9}, f.bot.State.SessionID: {Type: "RESUMED"}}
	for sessionID, expected := range cases {
		socket, response, err := websocket.DefaultDialer.Dial(gatewayURL, nil)
		f.requireNoError(err)
		f.requireNoError(response.Body.Close())
		var hello, event discordgo.Event
		f.requireNoError(socket.ReadJSON(&hello))
		resume := jsonObject{"token": f.server.Token(), "session_id": sessionID, "seq": 2}
		f.requireNoError(socket.WriteJSON(jsonObject{"op": 6, "d": resume}))
		f.requireNoError(socket.ReadJSON(&event))
		f.assertEqual([]any{event.Operation, event.Type}, []any{expected.Operation, expected.Type})
		if event.Type == "RESUMED" {
			f.server.DisconnectGateway(4000)
			f.assertErrorContains(socket.ReadJSON(&event), "4000")
		}
		f.requireNoError(socket.Close())
	}
}

func TestResume_ReplaysExpiredInteractionAndMissedEvents(t *testing.T) {
	f := newFixture(t)
	disconnected := make(chan struct{})
	f.bot.AddHandlerOnce(func(*discordgo.Session, *discordgo.Disconnect) { close(disconnected) })
	f.server.StallGateway()
	sent, err := f.ash.RunCommandLine(f.channel, "/ping")
	f.assertErrorContains(err, fakediscord.ErrResponseTimeout.Error())
	f.assertEqual(len(f.interactions), 0)
	f.server.DisconnectGateway(4000)
	<-disconnected
	f.channel.Delete()

	f.requireNoError(f.bot.Open())
	replayed := <-f.interactions
	f.assertEqual(replayed.ID, sent.ID)
	f.waitForEvent("CHANNEL_DELETE", new(any))
	f.waitForEvent("RESUMED", new(any))
	err = f.bot.InteractionRespond(replayed, &discordgo.InteractionResponse{Type: responseDeferred})
	f.assertErrorContains(err, "10062")
	f.assertEqual(f.server.Violations(), []string(nil))
}

func TestSetInteractionsEndpointURL_StopsGatewayInteractions(t *testing.T) {
	f := newFixture(t)
	f.server.SetInteractionsEndpointURL("https://bot.invalid/")
	body, err := f.bot.Request("GET", discordgo.EndpointApplication("@me"), nil)
	f.requireNoError(err)
	var application jsonObject
	f.requireNoError(json.Unmarshal(body, &application))
	f.assertEqual(application["interactions_endpoint_url"], "https://bot.invalid/")
	_, err = f.ash.RunCommandLine(f.channel, "/ping")
	f.assertErrorContains(err, fakediscord.ErrBotOffline.Error())
}
