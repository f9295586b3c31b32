// Package bot wires the router, the service, the outbox and the scheduler together.
package bot

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/rs/zerolog"

	"forestdeep/bot/command"
	"forestdeep/bot/handlers"
	"forestdeep/bot/outbox"
	"forestdeep/bot/scheduler"
	"forestdeep/bot/service"
	"forestdeep/rules/dice"
	"forestdeep/store"
)

// Config holds the dependencies of a Bot.
type Config struct {
	Store *store.Store
	Dice  dice.Roller
	Now   func() time.Time
	Log   zerolog.Logger
}

// Bot serves every campaign in a store. It is safe for concurrent use.
type Bot struct {
	*command.Router
	*scheduler.Scheduler
	dispatcher *outbox.Dispatcher
	store      *store.Store
}

// New returns a Bot that can Handle interactions. Scheduled dawns and outbox delivery start with Run.
func New(config Config) (*Bot, error) {
	campaigns := service.New(config.Store, config.Dice, config.Now)
	dispatcher, err := outbox.NewDispatcher(config.Store, config.Now, config.Log)
	if err != nil {
		return nil, err
	}
	dawns := scheduler.New(campaigns, config.Store, dispatcher, config.Log)
	campaigns.OnReschedule = dawns.Wake
	campaigns.RequestChannelCheck = func(guildID string) { dawns.ReconcileChannels(guildID, nil) }
	return &Bot{
		Router:     command.NewRouter(handlers.NewRegistry(), campaigns, dispatcher, config.Log),
		Scheduler:  dawns,
		dispatcher: dispatcher,
		store:      config.Store,
	}, nil
}

// Commands returns the application commands to register with Discord.
func Commands() []*discordgo.ApplicationCommand {
	return handlers.NewRegistry().BuildApplicationCommands()
}

// Run applies scheduled dawns, delivers the outbox and checks channels through conn until ctx is done.
func (b *Bot) Run(ctx context.Context, conn Connection) {
	var workers sync.WaitGroup
	workers.Go(func() { b.dispatcher.Run(ctx, monitoredPoster{conn, b.OnUnknownChannel}) })
	workers.Go(func() { b.RunChannelChecks(ctx, conn) })
	workers.Go(func() { b.Scheduler.Run(ctx) })
	workers.Wait()
}
