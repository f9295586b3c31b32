//go:build linux

package loadtest

import (
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/bwmarrin/discordgo"
	bolt "go.etcd.io/bbolt"
)

// The baselines are conventional discordgo bots that handle one command, /step.
const (
	baselineEcho  = "echo"  // a fixed reply, and no state
	baselineBbolt = "bbolt" // updates a 20 KB JSON record per channel in one bbolt transaction
)

// baselineVariable is the environment variable that makes the test binary run as a baseline bot.
const baselineVariable = "LOADTEST_BASELINE"

func TestMain(m *testing.M) {
	if kind := os.Getenv(baselineVariable); kind != "" {
		runBaseline(kind)
	}
	os.Exit(m.Run())
}

// runBaseline runs the baseline bot of kind until the process is terminated.
func runBaseline(kind string) {
	handleStep := func(string) *discordgo.InteractionResponseData {
		return &discordgo.InteractionResponseData{Content: "Here."}
	}
	if kind == baselineBbolt {
		db := must(bolt.Open(filepath.Join(os.Getenv("FORESTDEEP_DATA"), "games.db"), 0o600, nil))
		handleStep = func(channel string) *discordgo.InteractionResponseData {
			return must(advanceGame(db, channel)).renderResponse()
		}
	}
	session := must(discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN")))
	// With the default MaxIdleConnsPerHost of 2, opening connections would dominate the measurement.
	session.Client.Transport = originTransport{
		must(url.Parse(os.Getenv("DISCORD_API_URL"))), &http.Transport{MaxIdleConnsPerHost: 256},
	}
	session.Identify.Intents = discordgo.IntentGuilds
	session.AddHandler(func(session *discordgo.Session, in *discordgo.InteractionCreate) {
		response := &discordgo.InteractionResponse{
			Type: discordgo.InteractionResponseChannelMessageWithSource, Data: handleStep(in.ChannelID),
		}
		if err := session.InteractionRespond(in.Interaction, response); err != nil {
			log.Print(err)
		}
	})
	if err := session.Open(); err != nil {
		log.Fatal(err)
	}
	commands := []*discordgo.ApplicationCommand{{Name: "step", Description: "Take a step."}}
	must(session.ApplicationCommandBulkOverwrite(session.State.User.ID, "", commands))
	select {}
}

// originTransport sends every request to origin.
type originTransport struct {
	origin *url.URL
	next   http.RoundTripper
}

func (t originTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.URL.Scheme, r.URL.Host, r.Host = t.origin.Scheme, t.origin.Host, t.origin.Host
	return t.next.RoundTrip(r)
}

type baselineGame struct {
	Turn  int
	Rooms [100]struct {
		Name, Description string
		Paths             []int
		Visits            int
	}
}

func advanceGame(db *bolt.DB, channel string) (*baselineGame, error) {
	game := new(baselineGame)
	return game, db.Update(func(tx *bolt.Tx) error {
		bucket := must(tx.CreateBucketIfNotExists([]byte("games")))
		if record := bucket.Get([]byte(channel)); record == nil {
			game.initializeRooms()
		} else if err := json.Unmarshal(record, game); err != nil {
			return err
		}
		game.Turn++
		game.Rooms[game.Turn%len(game.Rooms)].Visits++
		return bucket.Put([]byte(channel), must(json.Marshal(game)))
	})
}

func (g *baselineGame) initializeRooms() {
	for i := range g.Rooms {
		room := &g.Rooms[i]
		room.Name, room.Paths = fmt.Sprint("Clearing ", i), []int{(i + 1) % 100, (i + 7) % 100, (i + 31) % 100}
		room.Description = "Moss hangs from the old oaks, and a thin stream winds between their roots " +
			"toward a darker part of the wood where no bird sings."
	}
}

func (g *baselineGame) renderResponse() *discordgo.InteractionResponseData {
	room := g.Rooms[g.Turn%len(g.Rooms)]
	return &discordgo.InteractionResponseData{Embeds: []*discordgo.MessageEmbed{{
		Title: room.Name, Description: room.Description,
		Footer: &discordgo.MessageEmbedFooter{Text: fmt.Sprint("Turn ", g.Turn)},
	}}}
}
