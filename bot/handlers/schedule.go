package handlers

import (
	"slices"
	"time"

	"forestdeep/bot/command"
	"forestdeep/bot/discord"
	"forestdeep/bot/playerview"
	"forestdeep/bot/service"
	"forestdeep/rules"
	"forestdeep/rules/normalize"
	"forestdeep/rules/ruleerror"
	"forestdeep/rules/schedule"
	"forestdeep/store"
)

var scheduleOptions = []command.Option{
	command.StringOption("at", "A time such as 8am or 20:30, or off.", rules.MaxNameLength),
	command.AutocompleteOption("zone", "A time zone, or a city in it.", suggestZones),
	command.StringOption("weekdays", "Such as mon-fri, or sat, sun. Every day, unless you say.", rules.MaxNameLength),
}

var scheduleOffWords = []string{"off", "stop", "never", "none"}

var forestScheduleCommand = &command.Definition{
	Name:        "forest schedule",
	Description: "Have dawn come by itself, at a time of your choosing.",
	Permission:  command.PermissionGM,
	Options:     scheduleOptions,
	Handle: func(r *command.Request) (command.Outcome, error) {
		switch {
		case !r.HasAny(scheduleOptions...):
			return command.NewTextReply(describeSchedule(r.Campaign)), nil
		case slices.Contains(scheduleOffWords, normalize.FoldText(r.String("at"))):
			return command.Apply{
				Action:         rules.SetSchedule{},
				UpdateMetadata: func(metadata *store.CampaignMetadata) { metadata.NextDawnAt = time.Time{} },
			}, nil
		}
		if fix := r.DescribePostingFix(); fix != "" {
			return nil, ruleerror.New(CodeCannotPostDawn, "fix", fix)
		}
		return startSchedule(r)
	},
}

func suggestZones(r *command.Request) (candidates []command.Candidate) {
	input := r.String("zone")
	for _, zone := range schedule.SuggestZones(input, r.Now()) {
		candidates = append(candidates, command.Candidate{Value: zone.Name, Label: zone.Label, Aliases: []string{input}})
	}
	return candidates
}

func describeSchedule(campaign *store.Campaign) discord.Text {
	if campaign.NextDawnAt.IsZero() {
		return "There is no schedule: dawn comes once everyone has camped. " +
			"Give /forest schedule **at** and **zone** to set one."
	}
	return discord.Textf("Dawn comes at %s. The next is due %s.",
		campaign.Schedule, discord.FormatTimestamp(campaign.NextDawnAt, 'F'))
}

func startSchedule(r *command.Request) (command.Outcome, error) {
	parsed, err := schedule.Parse(r.String("at"), r.String("zone"), r.String("weekdays"), r.Campaign.Schedule)
	if err != nil {
		return nil, err
	}
	now := r.Now()
	nextDawnAt := parsed.FindNextDawn(now, r.Campaign.LastDawnDate)
	tips := discord.Join("\n",
		playerview.IncludeTextIf(!nextDawnAt.Equal(parsed.FindNextDawn(now, "")),
			"Today's dawn has come already, so the new time starts with the next."),
		playerview.IncludeTextIf(r.Campaign.NextDawnAt.IsZero() && r.Campaign.HasHouseRule(rules.AnyoneActs),
			"Whoever looks in first chooses for their group. "+
				"/forest house-rules can make a choice need a second player, or a majority."),
	)
	return command.Apply{
		Action: rules.SetSchedule{Description: parsed.String()},
		UpdateMetadata: func(metadata *store.CampaignMetadata) {
			metadata.Schedule, metadata.NextDawnAt = parsed, nextDawnAt
		},
		EditReply: func(_ *service.Result, messages []discord.Message) []discord.Message {
			if tips == "" {
				return messages
			}
			return append(messages, playerview.NewEphemeralMessage(tips))
		},
	}, nil
}
