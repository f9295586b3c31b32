package fakediscord

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

func (v *validator) checkMessage(m *Message) {
	v.checkLength("content", m.Content, 0, 2000)
	v.checkRange("files", len(m.Files), 0, 10)
	for _, file := range m.Files {
		v.checkRange("bytes of "+file.Name, len(file.Bytes), 0, MaxFileBytes)
		v.checkLength("description of "+file.Name, file.AltText, 0, 1024)
	}
	for _, embed := range m.Embeds {
		if embed == nil || embed.Image == nil {
			continue
		}
		if name, isAttachment := strings.CutPrefix(embed.Image.URL, "attachment://"); isAttachment {
			exists := slices.ContainsFunc(m.Files, func(file File) bool { return file.Name == name })
			v.checkCondition(exists, "embed image refers to missing attachment %q", name)
		}
	}
	v.checkEmbeds(m.Embeds)
	v.checkMessageRows(m.Rows)
}

// checkPayload validates the fields of payload that are not stored in the message.
func (v *validator) checkPayload(payload *messagePayload) {
	v.checkLength("nonce", payload.formatNonce(), 0, 25)
	allowed := payload.AllowedMentions
	if allowed == nil {
		return
	}
	idsByType := map[discordgo.AllowedMentionType][]string{
		discordgo.AllowedMentionTypeUsers: allowed.Users,
		discordgo.AllowedMentionTypeRoles: allowed.Roles,
	}
	for mentionType, ids := range idsByType {
		v.checkRange("allowed_mentions."+string(mentionType), len(ids), 0, 100)
		if len(ids) > 0 && slices.Contains(allowed.Parse, mentionType) {
			v.addError("allowed_mentions: %s are both parsed and listed", mentionType)
		}
	}
}

func (v *validator) checkEmbeds(embeds []*discordgo.MessageEmbed) {
	v.checkRange("embeds", len(embeds), 0, 10)
	totalLength := 0
	for index, embed := range embeds {
		if embed == nil {
			v.addError("embed %d is null", index)
			continue
		}
		v.checkRange("embed fields", len(embed.Fields), 0, 25)
		length := 0
		for _, field := range listEmbedTexts(embed) {
			v.checkLength("embed "+field.name, field.text, field.minLength, field.maxLength)
			length += countUTF16Units(field.text)
		}
		v.checkCondition(length > 0 || embed.Image != nil || embed.Thumbnail != nil, "embed %d is empty", index)
		totalLength += length
	}
	v.checkRange("length of all embeds", totalLength, 0, 6000)
}

// embedText is one text field of an embed, with its length limits.
type embedText struct {
	name, text           string
	minLength, maxLength int
}

func listEmbedTexts(embed *discordgo.MessageEmbed) []embedText {
	var texts []embedText
	if embed.Author != nil {
		texts = append(texts, embedText{"author", embed.Author.Name, 0, 256})
	}
	texts = append(texts, embedText{"title", embed.Title, 0, 256}, embedText{"description", embed.Description, 0, 4096})
	for _, field := range embed.Fields {
		texts = append(texts, embedText{"field name", field.Name, 1, 256}, embedText{"field value", field.Value, 1, 1024})
	}
	if embed.Footer != nil {
		texts = append(texts, embedText{"footer", embed.Footer.Text, 0, 2048})
	}
	return texts
}
