package fakediscord

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// messagePayload is the body of a request that creates or edits a message.
type messagePayload struct {
	Content         optional[string]                    `json:"content"`
	Embeds          optional[[]*discordgo.MessageEmbed] `json:"embeds"`
	Components      optional[[]Component]               `json:"components"`
	Attachments     optional[[]attachmentReference]     `json:"attachments"`
	AllowedMentions *discordgo.MessageAllowedMentions   `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags              `json:"flags"`
	Nonce           any                                 `json:"nonce"` // a string or a number
	EnforceNonce    bool                                `json:"enforce_nonce"`

	uploads []upload
}

// attachmentReference identifies an existing file by its ID, or an upload by its index.
type attachmentReference struct {
	ID      jsontext.Value `json:"id"` // a string or a number
	AltText string         `json:"description"`
}

// optional distinguishes an omitted JSON field, which an edit preserves, from null, which clears it.
type optional[T any] struct {
	value T
	isSet bool
}

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	o.isSet = true
	return json.Unmarshal(data, &o.value)
}

func (o *optional[T]) getOrDefault(defaultValue T) T {
	if o.isSet {
		return o.value
	}
	return defaultValue
}

func decodeMessagePayload(data []byte, uploads []upload) (*messagePayload, *apiError) {
	payload := &messagePayload{uploads: uploads}
	if len(data) == 0 {
		return payload, nil
	}
	return payload, decodeJSON(data, payload)
}

// applyPayload merges payload into m. It leaves m unchanged if the result is invalid.
func (m *Message) applyPayload(payload *messagePayload) *apiError {
	updated := *m
	updated.Content = payload.Content.getOrDefault(m.Content)
	updated.Embeds = payload.Embeds.getOrDefault(m.Embeds)
	updated.Rows = payload.Components.getOrDefault(m.Rows)
	updated.Files = payload.mergeFiles(m.channel.guild.server, m.Files)
	if strings.TrimSpace(updated.Content) == "" && len(updated.Embeds)+len(updated.Rows)+len(updated.Files) == 0 {
		return newViolation(http.StatusBadRequest, 50006, "Cannot send an empty message")
	}
	var v validator
	v.checkMessage(&updated)
	v.checkPayload(payload)
	if apiErr := v.toAPIError(); apiErr != nil {
		return apiErr
	}
	updated.NotifiedIDs = listNotifiedIDs(updated.Content, payload.AllowedMentions, m.recipient != nil)
	updated.Edited = m.Revision > 0 && !m.Loading
	updated.Loading = false
	updated.Revision++
	updated.selections = nil
	*m = updated
	for _, file := range m.Files {
		m.channel.guild.server.files[file.ID] = file
	}
	return nil
}

// mergeFiles returns existing followed by the uploads.
// If the payload has an "attachments" field, only the existing files that it lists are retained.
func (p *messagePayload) mergeFiles(server *Server, existing []File) []File {
	references := map[string]attachmentReference{}
	for _, reference := range p.Attachments.value {
		references[strings.Trim(string(reference.ID), `"`)] = reference
	}
	var files []File
	for _, file := range existing {
		if _, isListed := references[file.ID]; isListed || !p.Attachments.isSet {
			files = append(files, file)
		}
	}
	for _, upload := range p.uploads {
		file := server.newFile(upload.name, upload.content)
		file.AltText = references[upload.index].AltText
		files = append(files, file)
	}
	return files
}

func (p *messagePayload) formatNonce() string {
	if p.Nonce == nil {
		return ""
	}
	return fmt.Sprint(p.Nonce)
}
