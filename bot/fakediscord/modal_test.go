package fakediscord_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"forestdeep/bot/fakediscord"
)

// labelComponent is component type 18, which discordgo lacks.
type labelComponent struct {
	text  string
	input jsonObject
}

func (labelComponent) Type() discordgo.ComponentType { return 18 }

func (l labelComponent) MarshalJSON() ([]byte, error) {
	return json.Marshal(jsonObject{"type": l.Type(), "label": l.text, "component": l.input})
}

// newModalMenu returns a string select with the options "cat" and "dog", and then applies overrides.
func newModalMenu(customID string, overrides jsonObject) jsonObject {
	menu := jsonObject{"type": 3, "custom_id": customID, "options": []fakediscord.MenuOption{
		{Label: "A cat", Value: "cat"}, {Label: "A dog", Value: "dog"},
	}}
	maps.Copy(menu, overrides)
	return menu
}

func TestSubmitModal_SendsLabelComponents(t *testing.T) {
	f := newFixture(t)
	withDefault := jsonObject{"options": []fakediscord.MenuOption{{Label: "A fox", Value: "fox", Default: true}}}
	sent, _ := f.runCommand("/ping", responseModal, &responseData{CustomID: "form", Title: "Pet", Components: components{
		labelComponent{"Name", jsonObject{"type": 4, "custom_id": "name", "style": 1, "value": "Rex"}},
		labelComponent{"Species", newModalMenu("species", nil)},
		labelComponent{"Likes", newModalMenu("likes", jsonObject{"max_values": 2})},
		labelComponent{"Dislikes", newModalMenu("dislikes", jsonObject{"required": false})},
		labelComponent{"Fears", newModalMenu("fears", withDefault)},
	}})
	f.waitForEvent("INTERACTION_CREATE", new(any))
	_, err := f.ash.SubmitModal(sent.Modal(), nil)
	f.assertErrorContains(err, "Species: choose from 1 to 1")
	_, err = f.ash.SubmitModal(sent.Modal(), map[string]string{"species": "yes"})
	f.assertErrorContains(err, `Species: the menu has no option "yes"`)

	waitForResponse := f.queueResponse(responseMessage, &responseData{Content: "ok"})
	_, err = f.ash.SubmitModal(sent.Modal(), map[string]string{"species": "A dog", "likes": "cat\nA dog"})
	f.requireNoError(err)
	waitForResponse()
	var event struct {
		Data struct {
			Components jsontext.Value `json:"components"`
		} `json:"data"`
	}
	f.waitForEvent("INTERACTION_CREATE", &event)
	f.assertEqual(string(event.Data.Components), `[`+
		`{"component":{"custom_id":"name","type":4,"value":"Rex"},"type":18},`+
		`{"component":{"custom_id":"species","type":3,"values":["dog"]},"type":18},`+
		`{"component":{"custom_id":"likes","type":3,"values":["cat","dog"]},"type":18},`+
		`{"component":{"custom_id":"dislikes","type":3,"values":[]},"type":18},`+
		`{"component":{"custom_id":"fears","type":3,"values":["fox"]},"type":18}]`)
}

func TestCallback_RejectsInvalidModal(t *testing.T) {
	f := newFixture(t)
	twoDefaults := []fakediscord.MenuOption{
		{Label: "A", Value: "a", Default: true}, {Label: "B", Value: "b", Default: true},
	}
	cases := map[string]discordgo.MessageComponent{
		"length of label: 46":     labelComponent{strings.Repeat("a", 46), newModalMenu("m", nil)},
		"neither a text input":    labelComponent{"Label", jsonObject{"type": 2}},
		"has its own label":       labelComponent{"Label", jsonObject{"type": 4, "custom_id": "t", "style": 1, "label": "A"}},
		"is disabled":             labelComponent{"Label", newModalMenu("m", jsonObject{"disabled": true})},
		"has min_values 0":        labelComponent{"Label", newModalMenu("m", jsonObject{"min_values": 0})},
		"default options: 2":      labelComponent{"Label", newModalMenu("m", jsonObject{"options": twoDefaults})},
		"not allowed in this row": testComponents[1],
	}
	for expected, component := range cases {
		result := make(chan error, 1)
		go func() {
			_, err := f.ash.RunCommandLine(f.channel, "/ping")
			result <- err
		}()
		received := <-f.interactions
		modal := &responseData{CustomID: "form", Title: "Form", Components: components{component}}
		err := f.bot.InteractionRespond(received, &discordgo.InteractionResponse{Type: responseModal, Data: modal})
		f.assertErrorContains(err, expected)
		f.requireNoError(f.bot.InteractionRespond(received, &discordgo.InteractionResponse{Type: responseDeferred}))
		f.requireNoError(<-result)
	}
	f.assertEqual(len(f.server.Violations()), len(cases))
}
