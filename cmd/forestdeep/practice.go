package main

import (
	"context"
	"fmt"

	"forestdeep/bot"
	"forestdeep/bot/discord/client"
	"forestdeep/bot/fakediscord"
	"forestdeep/bot/practice"
)

type practiceCmd struct {
	Listen string `env:"FORESTDEEP_LISTEN" default:"127.0.0.1:0" help:"The practice table's loopback address. Port 0 is any that is free." placeholder:"ADDR"`
}

func (cmd practiceCmd) Run(ctx context.Context, s settings, c console) error {
	fakeDiscord, err := fakediscord.Start()
	if err != nil {
		return err
	}
	defer fakeDiscord.Close()
	s.Token, s.TokenFile, s.APIURL = fakeDiscord.Token(), "", fakeDiscord.URL()

	return s.runBot(ctx, c, practiceDatabaseName, func(gameBot *bot.Bot, _ *client.Conn) error {
		server, err := practice.Start(fakeDiscord, practice.Options{
			ListenAddress: cmd.Listen, UserNames: []string{"GM", "Ash", "Briar", "Cole"},
			FirstCommand: gameBot.FirstCommand, AutoRunCommand: "/look",
		})
		if err != nil {
			return err
		}
		context.AfterFunc(ctx, server.Close)
		_, err = fmt.Fprintln(c.stdout, "The practice table is ready. Open", server.URL())
		return err
	})
}
