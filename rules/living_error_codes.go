package rules

import "forestdeep/rules/ruleerror"

// The error codes of Living mode. Their wording is in assets/errors/living.yaml.
const (
	CodeLivingOnly ruleerror.Code = "living_only"
)
