package discord

// Discord's limits that callers must observe. Text that exceeds a length limit is paginated or truncated when sent.
const (
	MaxChoices           = 25
	MaxChoiceValueLength = 100
	MaxButtonsPerRow     = 5
	MaxRows              = 5
	MaxFileBytes         = 10 << 20
)
